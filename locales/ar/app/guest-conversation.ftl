conversation-facilitator-deleted-it-with = حذفه أحد الميسّرين مع كل ما فيه من نصوص وأصوات.
conversation-this-conversation-was-deleted = حُذف هذا الحوار

conversation-facilitator-did-not-approve =
    { $kind ->
        [proposal] لم يعتمد الميسّر مقترحك.
       *[response] لم يعتمد الميسّر ردك.
    }
conversation-filter-by-tag = تصفية حسب الوسم
conversation-filter-by-theme = تصفية حسب المحور
conversation-try-fewer-words-or = جرّب كلمات أقل أو تصفية أخرى.

conversation-this-conversation-is-archived = هذا الحوار مؤرشف. يمكن قراءته، ولا يقبل أي إضافة.
conversation-conversation = الحوار
conversation-listen = الاستماع
conversation-vote = التصويت
conversation-result = النتيجة
conversation-closes-in-countdown = يُغلق بعد { $countdown }
conversation-show-less = عرض أقل
conversation-read-more = قراءة المزيد

conversation-whose-slip-is-this = لمن هذه القسيمة؟
conversation-someone-is-already-taking = هناك من يشارك بالفعل على هذا الجهاز. لكل شخص ورقة اقتراع واحدة.
conversation-mine-i-am-same = لي: أنا الشخص نفسه
conversation-someone-elses = لشخص آخر
conversation-you-vote-with-your = تصويتك هنا بحسابك، لذا تبقى هذه القسيمة غير مستخدمة.
conversation-use-my-account = استخدام حسابي
conversation-personal-ballot = ورقة اقتراع شخصية
conversation-guest = ضيف

conversation-none-is-archived-conversations = لا حوارات مؤرشفة. يمكن أرشفة الحوار من إعداداته.
conversation-conversations = الحوارات
conversation-show-archived = المؤرشفة
conversation-decide = القرار
conversation-gather-what-people-think = اجمع آراء الناس واطّلع على محاورها، ثم اطرح المقترحات للتصويت.

conversation-voting = التصويت جارٍ
conversation-feedback-only = تقييم فقط
conversation-taking-proposals = يستقبل المقترحات
conversation-open = مفتوح
conversation-answers-that-came-from = الإجابات الواردة من ملف تُحتسب، ولا تُعرض على الضيوف.
conversation-tag-name =
    { $tag ->
        [need] حاجة
        [data] بيانات
        [want] رغبة
        [problem] مشكلة
        [risk] خطر
       *[proposal] مقترح
    }
conversation-you-anonymously = أنت، دون اسم
conversation-waiting-for-approval = بانتظار الاعتماد
conversation-edited = معدَّل

conversation-linked-report = تقرير مرتبط
conversation-report-version-version-date = التقرير، الإصدار { $version }، { $date }
conversation-read-report = قراءة التقرير

conversation-facilitator = الميسّر
conversation-share = مشاركة
conversation-present = عرض
conversation-moderate = مراجعة
conversation-settings = الإعدادات
conversation-only-this-conversations-creator = لا يفتح الصفحات الأخرى غير تبويبات هذا الحوار إلا منشئه ومشرفو الخلية.

conversation-translated-by-facilitator = ترجمة أحد الميسّرين. عرض النص الأصلي
conversation-translated-by-machine-which = ترجمة آلية قد تتضمن أخطاء
conversation-translate = ترجمة
