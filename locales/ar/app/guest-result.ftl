result-ballot-that-you-cast = استُبدلت ورقة الاقتراع التي أدليت بها هنا من جهاز آخر، والإيصال موجود عليه. إن لم تفعل ذلك بنفسك فأبلغ الميسّر.
result-your-ballot-was-cast = أُدلي بورقة اقتراعك من جهاز آخر، وإيصالها موجود عليه.
result-check-count = التحقق من الفرز
result-every-ballot-is-public = كل ورقة اقتراع منشورة بإيصال عشوائي ودون اسم. يمكن لأي شخص إعادة جمعها في جدول بيانات أو باستخدام { $command }.
result-see-all-ballots = عرض كل أوراق الاقتراع
result-download-ballots-csv = تنزيل ballots.csv
result-all-ballots = كل أوراق الاقتراع
result-your-ballot-is-in = ورقة اقتراعك مدرجة في القائمة العامة كما أدليت بها تمامًا.
result-public-list-does-not = لا تتضمن القائمة العامة ورقة اقتراعك كما أدليت بها. أبلغ الميسّر.
result-your-receipt = إيصالك
result-yours = ورقتك
result-no-ballot-was-found = لم يُعثر على ورقة اقتراع. اكتب رمز الإيصال كاملًا (16 خانة).
result-find-receipt = البحث عن إيصال

result-took-part =
    شارك { $count ->
        [zero] { $count } مصوّت
        [one] مصوّت واحد
        [two] مصوّتان
        [few] { $count } مصوّتين
        [many] { $count } مصوّتًا
       *[other] { $count } مصوّت
    }.
result-so-far =
    { $count ->
        [zero] { $count } مصوّت
        [one] مصوّت واحد
        [two] مصوّتان
        [few] { $count } مصوّتين
        [many] { $count } مصوّتًا
       *[other] { $count } مصوّت
    } حتى الآن.
result-took-part-quorum-met =
    شارك { $count ->
        [zero] { $count } مصوّت
        [one] مصوّت واحد
        [two] مصوّتان
        [few] { $count } مصوّتين
        [many] { $count } مصوّتًا
       *[other] { $count } مصوّت
    }، فاكتمل النصاب البالغ { $quorum }.
result-so-far-quorum-met =
    { $count ->
        [zero] { $count } مصوّت
        [one] مصوّت واحد
        [two] مصوّتان
        [few] { $count } مصوّتين
        [many] { $count } مصوّتًا
       *[other] { $count } مصوّت
    } حتى الآن، وبذلك اكتمل النصاب البالغ { $quorum }.
result-took-part-quorum-missed =
    شارك { $count ->
        [zero] { $count } مصوّت
        [one] مصوّت واحد
        [two] مصوّتان
        [few] { $count } مصوّتين
        [many] { $count } مصوّتًا
       *[other] { $count } مصوّت
    }، فلم يكتمل النصاب البالغ { $quorum }. لم يُتخذ أي قرار.
result-so-far-quorum-missed =
    { $count ->
        [zero] { $count } مصوّت
        [one] مصوّت واحد
        [two] مصوّتان
        [few] { $count } مصوّتين
        [many] { $count } مصوّتًا
       *[other] { $count } مصوّت
    } حتى الآن. النصاب اللازم لصحة التصويت: { $quorum }.
result-count-is-hidden-until = نتيجة الفرز محجوبة حتى إغلاق التصويت
result-count-so-far = الفرز حتى الآن
result-quorum-was-not-met = لم يكتمل النصاب
result-no-votes-were-cast = لم يُدلَ بأي صوت
result-all-tied =
    تعادل { $tied ->
        [zero] { $tied } مقترح
        [one] مقترح واحد
        [two] مقترحان
        [few] { $tied } مقترحات
        [many] { $tied } مقترحًا
       *[other] { $tied } مقترح
    } في المركز الأول
result-winners =
    فاز { $winners ->
        [zero] { $winners } مقترح
        [one] مقترح واحد
        [two] مقترحان
        [few] { $winners } مقترحات
        [many] { $winners } مقترحًا
       *[other] { $winners } مقترح
    }
result-winners-and-tied =
    فاز { $winners ->
        [zero] { $winners } مقترح
        [one] مقترح واحد
        [two] مقترحان
        [few] { $winners } مقترحات
        [many] { $winners } مقترحًا
       *[other] { $winners } مقترح
    }، وتعادل { $tied ->
        [zero] { $tied } مقترح
        [one] مقترح واحد
        [two] مقترحان
        [few] { $tied } مقترحات
        [many] { $tied } مقترحًا
       *[other] { $tied } مقترح
    } على آخر مركز فائز
result-it-closes-on-time = موعد الإغلاق: { $time }.
result-nobody-can-see-it = لا يمكن لأحد رؤيتها قبل ذلك، ولا حتى الميسّر.
result-go-to-your-ballot = الانتقال إلى ورقة اقتراعك
result-show-all-count-proposal = عرض كل المقترحات ({ $count })
result-outcome = النتيجة
result-votes-decide-ranking-and = الأصوات تحدّد الترتيب وتبيّن قوة التأييد، وعدد المصوّتين يبيّن مدى اتساعه.
result-rank = المركز
result-wins = فائز
result-tied = متعادل
result-of-voters =
    { $part } من أصل { $count ->
        [zero] { $count } مصوّت
        [one] مصوّت واحد
        [two] مصوّتين
        [few] { $count } مصوّتين
        [many] { $count } مصوّتًا
       *[other] { $count } مصوّت
    }
result-facilitator-removed-this-text = أزال أحد الميسّرين هذا النص، وتبقى أصواته محتسبة.

result-writing-report = جارٍ إعداد التقرير…
result-version-version-could-not = تعذّر إعداد الإصدار { $version }. { $reason }
result-report-puts-ranking-turnout = يوثّق التقرير الترتيب ونسبة المشاركة والفوارق، بصيغة صالحة للطباعة والمشاركة.
result-report-sums-up-themes = يلخّص التقرير المحاور ومواضع التوافق والخلاف. يمكنك إنشاء إصدار جديد في أي وقت.
result-when-facilitator-publishes-report = يظهر التقرير هنا عندما ينشره الميسّر. وإلى ذلك الحين، اطّلع على ما يتبلور.
result-make-report = إنشاء تقرير
result-see-themes = عرض المحاور
result-no-report-yet = لا تقرير بعد
result-share-report = مشاركة التقرير
result-make-new-version = إنشاء إصدار جديد
result-report-version = إصدار التقرير
result-ready-to-choose-what = هل حان وقت الاختيار؟ اجمع المقترحات واطرحها للتصويت.
result-start-decide-conversation = بدء حوار لاتخاذ قرار
result-draft-and-time = المسودة { $version } · { $time }
result-report-as-word = التقرير بصيغة Word
result-analysis-as-excel = التحليل بصيغة Excel
result-report-as-html = التقرير بصيغة HTML
result-report-as-markdown = التقرير بصيغة Markdown
result-export = تصدير
result-proposals-as-csv = المقترحات بصيغة CSV
result-responses-as-csv = الردود بصيغة CSV
result-participants-as-csv = المشاركون بصيغة CSV
