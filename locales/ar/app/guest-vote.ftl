vote-next-vote-too-dear = تكلفة الصوت التالي { $next }، ورصيدك { $left }
vote-next-vote-costs =
    الصوت التالي يكلّف { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }
vote-count-credit-spent =
    أنفقت { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }
vote-remove-vote = إزالة صوت
vote-add-vote = إضافة صوت
vote-unit-of-votes =
    { $count ->
        [zero] صوت
        [one] صوت
        [two] صوتان
        [few] أصوات
        [many] صوتًا
       *[other] صوت
    }

vote-spread-budget-credits-over = وزّع { $budget } نقطة على المقترحات: كل صوت إضافي للمقترح نفسه يكلّف أكثر.
vote-how-this-vote-works = كيف يجري هذا التصويت
vote-rules-of-this-vote = قواعد هذا التصويت
vote-rule-of-winners =
    { $count ->
        [zero] يفوز أعلى { $count } مقترح في عدد الأصوات. يُعلن التعادل على المركز الأخير ولا يُحسم.
        [one] يفوز المقترح الحاصل على أكثر الأصوات. يُعلن التعادل ولا يُحسم.
        [two] يفوز المقترحان الحاصلان على أكثر الأصوات. يُعلن التعادل على المركز الأخير ولا يُحسم.
        [few] تفوز أعلى { $count } مقترحات في عدد الأصوات. يُعلن التعادل على المركز الأخير ولا يُحسم.
        [many] يفوز أعلى { $count } مقترحًا في عدد الأصوات. يُعلن التعادل على المركز الأخير ولا يُحسم.
       *[other] يفوز أعلى { $count } مقترح في عدد الأصوات. يُعلن التعادل على المركز الأخير ولا يُحسم.
    }
vote-members-vote-and-guests = يصوّت الأعضاء، والضيوف الذين يسمح لهم رابطهم بذلك.
vote-only-holders-of-personal = لا يصوّت إلا من لديه رابط اقتراع شخصي.
vote-nobody-sees-tally-before = لا يرى أحد نتيجة الفرز قبل الإغلاق.
vote-tally-is-live-so = الفرز آنيّ، لذا قد تكشف لحظة تغيّره صوت أحد المشاركين.
vote-vote-counts-only-with =
    لا يصح التصويت إلا بمشاركة { $count ->
        [zero] { $count } مصوّت
        [one] مصوّت واحد
        [two] مصوّتين
        [few] { $count } مصوّتين
        [many] { $count } مصوّتًا
       *[other] { $count } مصوّت
    } على الأقل.
vote-voting-opens-once-proposals = يُفتح التصويت بعد اكتمال استلام المقترحات.
vote-deadline-is-time = الموعد النهائي: { $time }.
vote-you-can-change-your = يمكنك تغيير أصواتك حتى الإغلاق. بعد ذلك تُنشر كل أوراق الاقتراع دون أسماء.

vote-vote-is-closed = التصويت مغلق.
vote-voting-opens-when-facilitator = يُفتح التصويت عندما يبدؤه الميسّر. تُحدَّث هذه الصفحة تلقائيًا.
vote-this-vote-is-by = يجري هذا التصويت برابط اقتراع شخصي. إن كان لديك رابط فافتحه للتصويت.
vote-you-can-read-and = يمكنك هنا القراءة وتقديم المقترحات. للتصويت، اطلب من الميسّر رابط اقتراع شخصيًا.
vote-shuffled = عشوائي
vote-my-votes-first = أصواتي أولًا
vote-order = الترتيب
vote-nothing-to-vote-on = لا شيء للتصويت عليه بعد
vote-proposals-appear-here-as = تظهر المقترحات هنا فور تقديمها.
vote-make-proposal = تقديم مقترح

vote-refunded =
    سحب أحد الميسّرين مقترحًا منحته { $votes ->
        [zero] { $votes } صوت
        [one] صوتًا واحدًا
        [two] صوتين
        [few] { $votes } أصوات
        [many] { $votes } صوتًا
       *[other] { $votes } صوت
    }. استعدت { $credits ->
        [zero] { $credits } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $credits } نقاط
        [many] { $credits } نقطة
       *[other] { $credits } نقطة
    }.
vote-restored-named =
    أعاد أحد الميسّرين «{ $text }»، ومعه { $votes ->
        [zero] { $votes } صوت
        [one] صوت واحد
        [two] صوتان
        [few] { $votes } أصوات
        [many] { $votes } صوتًا
       *[other] { $votes } صوت
    } منك.
vote-restored =
    أعاد أحد الميسّرين مقترحًا، ومعه { $votes ->
        [zero] { $votes } صوت
        [one] صوت واحد
        [two] صوتان
        [few] { $votes } أصوات
        [many] { $votes } صوتًا
       *[other] { $votes } صوت
    } منك.
vote-restored-named-in-part =
    أعاد أحد الميسّرين «{ $text }». غطّت نقاطك { $back } من أصل { $votes ->
        [zero] { $votes } صوت
        [one] صوت واحد
        [two] صوتين
        [few] { $votes } أصوات
        [many] { $votes } صوتًا
       *[other] { $votes } صوت
    }.
vote-restored-in-part =
    أعاد أحد الميسّرين مقترحًا. غطّت نقاطك { $back } من أصل { $votes ->
        [zero] { $votes } صوت
        [one] صوت واحد
        [two] صوتين
        [few] { $votes } أصوات
        [many] { $votes } صوتًا
       *[other] { $votes } صوت
    }.
vote-ballot-that-you-cast = استُبدلت ورقة الاقتراع التي أدليت بها هنا من جهاز آخر. إن لم تفعل ذلك بنفسك فأبلغ الميسّر، ويمكنه إبطال هذا الرابط.
vote-ballot-was-cast-with = أُدلي بورقة اقتراع بهذا الرابط من جهاز آخر، ولا يمكن قراءتها إلا عليه.
vote-replace-that-ballot = استبدال تلك الورقة؟
vote-its-votes-are-dropped = تُلغى أصواتها وتبدأ من جديد هنا. يصل إشعار بذلك إلى الجهاز الآخر.
vote-replace-it = استبدالها
vote-vote-here-instead = التصويت من هنا

vote-your-votes-are-reset = أُعيدت أصواتك إلى الصفر.
vote-saved = تم الحفظ
vote-count-waiting = قيد الانتظار: { $count }
vote-your-wallet = محفظتك
vote-left-of-budget-credits = المتبقي { $left } من { $budget } نقطة
vote-reset = تصفير
