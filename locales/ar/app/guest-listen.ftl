listen-your-proposal = مقترحك
listen-what-should-we-do = ماذا ينبغي أن نفعل؟ مقترح واحد في كل مرة.
listen-propose = تقديم المقترح
listen-your-response = ردك
listen-what-do-you-think = ما رأيك؟ فكرة واحدة في كل مرة.
listen-sent-others-see-it = تم الإرسال. سيراه الآخرون بعد أن يعتمده الميسّر.
listen-sent-thank-you = تم الإرسال. شكرًا لك.
listen-length-of-limit-characters = عدد الأحرف: { $length } من { $limit }. الموافقة على فكرة واحدة أسهل، لذا يُستحسن إرسال النص على أجزاء.
listen-tag-optional = الوسم (اختياري)
listen-liked = أعجبني
listen-like = إعجاب
listen-already-proposed-duplicate-splits = هل سبق اقتراحه؟ التكرار يشتّت الأصوات.
listen-others-said-something-similar = قال آخرون شيئًا مشابهًا

listen-hide-from-everyone = إخفاء عن الجميع
listen-merge-duplicate = دمج مقترح مكرر
listen-your-text = نصك
listen-it-can-be-changed = يمكن تعديله ما لم يقيّمه أحد أو يصوّت.
listen-hidden = تم الإخفاء.
listen-reason-optional = السبب (اختياري)
listen-moderation-log-keeps-it = يُحفظ في سجل المراجعة مع اسمك.
listen-merged = تم الدمج.
listen-keep-this-one = الإبقاء على هذا
listen-search-for-proposal-that = ابحث عن المقترح الذي ينبغي أن يبقى.
listen-this-proposal-is-hidden = يُخفى هذا المقترح، وتنتقل إعجاباته إلى المقترح الذي تُبقي عليه.
listen-find-proposal-to-keep = البحث عن المقترح الذي سيبقى

listen-delete-this =
    { $kind ->
        [proposal] حذف هذا المقترح؟
       *[response] حذف هذا الرد؟
    }
listen-it-is-gone-for = يُحذف نهائيًا مع إعجاباته وتقييماته، وتعود النقاط التي أُنفقت عليه إلى المصوّتين.
listen-more-actions = إجراءات أخرى
listen-merge-into-another = دمج في مقترح آخر

listen-see-what-was-said = الاطلاع على ما قيل

listen-this-conversation-is-closed = هذا الحوار مغلق.
listen-proposals-are-in-and = اكتمل استلام المقترحات، والتصويت مفتوح.
listen-responses-are-in = اكتمل استلام الردود.
listen-say-which-you-agree = حدّد ما توافق عليه
listen-nothing-to-read-here = لا شيء للقراءة هنا بعد
listen-none-yet =
    { $kind ->
        [proposal] لا مقترحات بعد
       *[response] لا ردود بعد
    }
listen-write-first-one-what = كن أول من يكتب. يظهر هنا ما يضيفه الآخرون فور إرساله.
listen-nobody-wrote-one-while = لم يكتب أحد شيئًا حين كان الحوار مفتوحًا.
listen-share-link = مشاركة رابط

listen-translations = الترجمات
