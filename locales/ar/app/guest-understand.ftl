understand-by-name = حسب { $name }
understand-by-question = حسب السؤال
understand-live-figures-could-give = قد تكشف الأرقام الآنية إجابات شخص بعينه، لذا ترد الجداول في التقرير.
understand-import-file-and-keep = استورد ملفًا واحتفظ بعمود مثل الحي أو الفئة العمرية لترى كيف تختلف المحاور بحسبه.
understand-nothing-to-compare-by = لا يوجد معيار للمقارنة
understand-break-down-by = التفصيل حسب
understand-themes-compared = مقارنة المحاور
understand-left-out-as-fewer =
    استُبعد ما ذكره أقل من 3 أشخاص: { $count ->
        [zero] { $count } قيمة
        [one] قيمة واحدة
        [two] قيمتان
        [few] { $count } قيم
        [many] { $count } قيمة
       *[other] { $count } قيمة
    }.

understand-answered-of-total-answered = أجبت عن { $answered } من { $total }
understand-keep-my-answer = الإبقاء على إجابتي
understand-change-my-last-answer = تغيير إجابتي الأخيرة
understand-one-statement-at-time = عبارة واحدة في كل مرة
understand-you-have-answered-count =
    أجبت عن { $count ->
        [zero] { $count } عبارة
        [one] عبارة واحدة
        [two] عبارتين
        [few] { $count } عبارات
        [many] { $count } عبارة
       *[other] { $count } عبارة
    }، ولم يبقَ شيء. ستظهر العبارات الجديدة هنا.
understand-there-is-nothing-to = لا شيء للإجابة عنه بعد. تظهر الإجابات المستوردة هنا عندما تضيفها إلى القائمة المختصرة.
understand-there-is-nothing-to-answer = لا شيء للإجابة عنه بعد.
understand-add-your-own = أضف رأيك

understand-your-feedback = تقييمك
understand-agree = أوافق
understand-pass = أمتنع
understand-disagree = لا أوافق

understand-groups-appear-when-peoples = تظهر المجموعات عندما تنقسم إجابات الناس إلى اتجاهات.
understand-no-opinion-groups-so = لا مجموعات رأي حتى الآن
understand-you-are-here = أنت هنا
understand-map-of-people =
    خريطة تضم { $count ->
        [zero] { $count } شخص
        [one] شخصًا واحدًا
        [two] شخصين
        [few] { $count } أشخاص
        [many] { $count } شخصًا
       *[other] { $count } شخص
    }. من تتشابه إجاباتهم تتقارب مواقعهم.
understand-your-answers-put-you = الأقرب إلى إجاباتك: { $group }. لا يرى هذا أحد غيرك.
understand-each-dot-is-person = كل دائرة تمثّل شخصًا. من تتشابه إجاباتهم تتقارب مواقعهم.
understand-each-dot-is-person-answer = كل دائرة تمثّل شخصًا. أجب عن سبع عبارات لترى موقعك.
understand-they-rest-on-answers =
    تستند إلى { $answers ->
        [zero] { $answers } إجابة
        [one] إجابة واحدة
        [two] إجابتين
        [few] { $answers } إجابات
        [many] { $answers } إجابة
       *[other] { $answers } إجابة
    } من { $people ->
        [zero] { $people } شخص
        [one] شخص واحد
        [two] شخصين
        [few] { $people } أشخاص
        [many] { $people } شخصًا
       *[other] { $people } شخص
    }.
understand-firm-groups = مجموعات ثابتة
understand-tentative-groups = مجموعات مبدئية
understand-automatic-number = عدد تلقائي
understand-number-of-groups = عدد المجموعات
understand-agrees = توافق
understand-disagrees = لا توافق
understand-weak-sign-nothing-sets = مؤشر ضعيف: لا شيء يميّز هذه المجموعة بوضوح بعد.
understand-of-people =
    { $part } من أصل { $count ->
        [zero] { $count } شخص
        [one] شخص واحد
        [two] شخصين
        [few] { $count } أشخاص
        [many] { $count } شخصًا
       *[other] { $count } شخص
    }
understand-figures-for-so-few = عرض أرقام هذا العدد القليل من الأشخاص يكشف إجاباتهم.
understand-statements-that-share-or = ستظهر هنا العبارات التي يوافق عليها { $share } أو أكثر، وأغلبية كل مجموعة.
understand-no-common-ground-so = لا مواضع توافق حتى الآن
understand-common-ground-lead =
    وافق { $share } أو أكثر من المجيبين على { $count ->
        [zero] { $count } عبارة
        [one] عبارة واحدة
        [two] عبارتين
        [few] { $count } عبارات
        [many] { $count } عبارة
       *[other] { $count } عبارة
    }.
understand-common-ground-lead-with-groups =
    وافق { $share } أو أكثر من المجيبين، وأغلبية كل مجموعة، على { $count ->
        [zero] { $count } عبارة
        [one] عبارة واحدة
        [two] عبارتين
        [few] { $count } عبارات
        [many] { $count } عبارة
       *[other] { $count } عبارة
    }، فلا يمكن هنا أن تطغى أغلبية على أقلية.
understand-small-sample = عيّنة صغيرة
understand-everyone = الجميع
understand-agree-agree-pass-pass = الموافقون: { $agree }، الممتنعون: { $pass }، المعارضون: { $disagree }
understand-stance-share =
    { $stance ->
        [disagree] المعارضون: { $part } من { $total }
       *[agree] الموافقون: { $part } من { $total }
    }

understand-themes = المحاور
understand-part-of-total = { $part } من { $total }
understand-try-other-words-or = جرّب كلمات أخرى أو عوامل تصفية أقل.
understand-subthemes = المحاور الفرعية
understand-rename-this-subtheme = إعادة تسمية المحور الفرعي
understand-merge-into-another-subtheme = دمج في محور فرعي آخر
understand-rename-this-theme = إعادة تسمية المحور
understand-merge-into-another-theme = دمج في محور آخر
understand-edit-this-theme = تعديل هذا المحور

understand-map-of-responses =
    خريطة تضم { $responses ->
        [zero] { $responses } رد
        [one] ردًا واحدًا
        [two] ردين
        [few] { $responses } ردود
        [many] { $responses } ردًا
       *[other] { $responses } رد
    } في { $themes ->
        [zero] { $themes } محور
        [one] محور واحد
        [two] محورين
        [few] { $themes } محاور
        [many] { $themes } محورًا
       *[other] { $themes } محور
    }. الردود المتشابهة متقاربة، والقائمة تعرض المحتوى نفسه.

understand-nothing-to-map-yet = لا شيء على الخريطة بعد
understand-sorted-here =
    { $kind ->
        [proposal] تُصنَّف المقترحات هنا في محاور عند ورودها.
       *[response] تُصنَّف الردود هنا في محاور عند ورودها.
    }
understand-write-first =
    { $kind ->
        [proposal] كتابة أول مقترح
       *[response] كتابة أول رد
    }
understand-findings = النتائج
understand-groups = المجموعات
understand-common-ground = مواضع التوافق
understand-compare = مقارنة

understand-zoom-in = تكبير
understand-zoom-out = تصغير
understand-show-whole-map = عرض الخريطة كاملة

understand-analysis-failed = تعذّر التحليل.
understand-looking-for-themes = جارٍ البحث عن المحاور…
understand-downloading-language-model-which = جارٍ تنزيل النموذج اللغوي، لمرة واحدة فقط…
understand-reading-responses = جارٍ قراءة الردود…
understand-looking-for-opinion-groups = جارٍ البحث عن مجموعات الرأي…
understand-analysis = التحليل
understand-updating = جارٍ التحديث…
understand-updated-ago = آخر تحديث: { $ago }

understand-more-for-this-response = خيارات أخرى لهذا الرد
understand-move-to-another-theme = نقل إلى محور آخر
understand-response-picked-on-map = الرد المحدد على الخريطة
understand-all-questions = كل الأسئلة
understand-tag = الوسم
understand-no-comment = بلا تعليق
understand-unchecked = غير مُراجَع
understand-interval = { $share } (من { $low } إلى { $high })
understand-counts-are-unchecked = هذه الأعداد من نموذج ولم تُراجَع. يُحتسب الرد في كل محور يثيره.
understand-counts-are-checked = الردود التي راجعها أشخاص: { $checked }. كل نسبة مصحَّحة بالمراجعات ولها مجال ثقة 95%. قد يتجاوز المجموع 100%.
understand-show-smaller-themes = عرض المحاور الأصغر ({ $count })
understand-campaign-of = حملة، عدد نسخها { $count }:
understand-count-without-campaigns = العدّ من دون الحملات
understand-for = مع
understand-against = ضد
understand-sides-need-checks = يظهر عدد كل طرف بعد مراجعة عيّنة، أو عندما يبيّنه سؤال مغلق.
