report-share = { $part } من { $whole } ({ $percent })
report-tally = الموافقون: { $agree }، الممتنعون: { $pass }، المعارضون: { $disagree }
report-split =
    الموافقون { $agree }، المعارضون { $disagree } ({ $votes ->
        [zero] { $votes } صوت
        [one] صوت واحد
        [two] صوتان
        [few] { $votes } أصوات
        [many] { $votes } صوتًا
       *[other] { $votes } صوت
    })
report-dateline = الإصدار { $version } · { $date }
report-contents = محتويات التقرير
report-citation = رقم { $number }
report-agree = موافقة
report-pass = امتناع
report-disagree = معارضة
report-too-few-votes = أصوات غير كافية
report-small-sample = عيّنة صغيرة
report-too-few-to-judge =
    { $votes ->
        [zero] { $votes } صوت
        [one] صوت واحد
        [two] صوتان
        [few] { $votes } أصوات
        [many] { $votes } صوتًا
       *[other] { $votes } صوت
    }، وهذا لا يكفي للحكم
report-everyone = الجميع
report-note = ملاحظة:
report-more-responses =
    { $count ->
        [zero] { $count } رد آخر
        [one] رد آخر
        [two] ردان آخران
        [few] { $count } ردود أخرى
        [many] { $count } ردًا آخر
       *[other] { $count } رد آخر
    }
report-map = خريطة المصوّتين، ملوّنة حسب المجموعة
report-text-removed = أُزيل هذا النص أو عُدّل بعد إعداد التقرير.
report-quote-removed = { "[" }أُزيل]
report-name-removed = { "[" }أُزيل الاسم]
report-table-removed = كان هنا جدول أُزيل عند التراجع عن استيراد بياناته.
report-by-model = كتبه نموذج لغوي، وجرى التحقق من أرقامه واستشهاداته.
report-theme = «{ $name }»
report-theme-sized = «{ $name }» ({ $size })

report-figure-people =
    { $count ->
        [zero] شخص
        [one] شخص
        [two] شخصان
        [few] أشخاص
        [many] شخصًا
       *[other] شخص
    }
report-figure-responses =
    { $count ->
        [zero] رد
        [one] رد
        [two] ردان
        [few] ردود
        [many] ردًا
       *[other] رد
    }
report-figure-votes =
    { $count ->
        [zero] صوت
        [one] صوت
        [two] صوتان
        [few] أصوات
        [many] صوتًا
       *[other] صوت
    }
report-figure-themes =
    { $count ->
        [zero] محور
        [one] محور
        [two] محوران
        [few] محاور
        [many] محورًا
       *[other] محور
    }
report-figure-voters =
    { $count ->
        [zero] مصوّت
        [one] مصوّت
        [two] مصوّتان
        [few] مصوّتين
        [many] مصوّتًا
       *[other] مصوّت
    }
report-figure-proposals =
    { $count ->
        [zero] مقترح
        [one] مقترح
        [two] مقترحان
        [few] مقترحات
        [many] مقترحًا
       *[other] مقترح
    }

report-consultation = تقرير المشاورة
report-findings = أبرز النتائج
report-who = من شارك
report-themes = ما طرحه المشاركون
report-compared = ما طرحته كل فئة
report-common = مواضع التوافق
report-divides = مواضع الخلاف
report-groups = مجموعات الرأي
report-next = ما ينبغي البتّ فيه
report-method = كيف أُعدّ هذا التقرير
report-evidence = الردود
report-column-question = السؤال
report-column-kind = نوع الرد
report-column-responses = الردود
report-column-people = الأشخاص
report-column-theme = المحور
report-column-theme-by = المحور، حسب { $attribute }
report-other = أخرى
report-all-responses = كل الردود
report-all-others = كل الباقين
report-no-value = بلا قيمة
report-tagged =
    { $tag ->
        [need] بوسم «حاجة»
        [data] بوسم «بيانات»
        [want] بوسم «رغبة»
        [problem] بوسم «مشكلة»
        [risk] بوسم «خطر»
        [proposal] بوسم «مقترح»
       *[other] بوسم «{ $tag }»
    }

report-few-people =
    هذه عيّنة صغيرة تعرض ما قاله { $people ->
        [zero] { $people } شخص
        [one] شخص واحد
        [two] شخصان
        [few] { $people } أشخاص
        [many] { $people } شخصًا
       *[other] { $people } شخص
    }، وقد يغيّر رأي إضافي واحد أي نسبة فيها.
report-nobody = لم يردّ أحد بعد.
report-turnout =
    قدّم { $people ->
        [zero] { $people } شخص
        [one] شخص واحد
        [two] شخصان
        [few] { $people } أشخاص
        [many] { $people } شخصًا
       *[other] { $people } شخص
    } <a>{ $responses ->
        [zero] { $responses } رد
        [one] ردًا واحدًا
        [two] ردين
        [few] { $responses } ردود
        [many] { $responses } ردًا
       *[other] { $responses } رد
    }</a>.
report-turnout-with-votes =
    شارك { $people ->
        [zero] { $people } شخص
        [one] شخص واحد
        [two] شخصان
        [few] { $people } أشخاص
        [many] { $people } شخصًا
       *[other] { $people } شخص
    }، وبلغت الحصيلة <a>{ $responses ->
        [zero] { $responses } رد
        [one] ردًا واحدًا
        [two] ردين
        [few] { $responses } ردود
        [many] { $responses } ردًا
       *[other] { $responses } رد
    }</a> و{ $votes ->
        [zero] { $votes } صوت
        [one] صوتًا واحدًا
        [two] صوتين
        [few] { $votes } أصوات
        [many] { $votes } صوتًا
       *[other] { $votes } صوت
    }.
report-no-votes = لم يصوّت أحد على الردود، لذا يعرض هذا التقرير ما طُرح، لا مدى انتشار كل رأي.
report-none-judged = لم ينل أي رد أصواتًا تكفي للحكم، لذا يعرض هذا التقرير ما طُرح، لا مدى انتشار كل رأي.
report-no-common-ground = لا توجد بعد عبارة <a>محل توافق</a>.
report-common-ground =
    هناك { $count ->
        [zero] { $count } عبارة
        [one] عبارة واحدة
        [two] عبارتان
        [few] { $count } عبارات
        [many] { $count } عبارة
       *[other] { $count } عبارة
    } <a>محل توافق</a>. يوافق { $share } ممن صوّتوا { $count ->
        [zero] على أقواها
        [one] عليها
        [two] على أقواهما
        [few] على أقواها
        [many] على أقواها
       *[other] على أقواها
    }: { $quote }
report-no-division = لا خلاف على أي عبارة نالت أصواتًا كافية.
report-division =
    هناك { $count ->
        [zero] { $count } عبارة
        [one] عبارة واحدة
        [two] عبارتان
        [few] { $count } عبارات
        [many] { $count } عبارة
       *[other] { $count } عبارة
    } <a>محل خلاف</a>. يوافق { $agree } { $count ->
        [zero] على أشدّها خلافًا
        [one] عليها
        [two] على أشدّهما خلافًا
        [few] على أشدّها خلافًا
        [many] على أشدّها خلافًا
       *[other] على أشدّها خلافًا
    } ويعارضها { $disagree }: { $quote }
report-group-sizes =
    يشكّل المشاركون بحسب تصويتهم <a>{ $count ->
        [zero] { $count } مجموعة رأي
        [one] مجموعة رأي واحدة
        [two] مجموعتَي رأي
        [few] { $count } مجموعات رأي
        [many] { $count } مجموعة رأي
       *[other] { $count } مجموعة رأي
    }</a>، وأعداد الأفراد: { $sizes }.
report-sides = يوافق على تلك العبارة { $sides }.
report-side = { $share } في { $group }

report-writers =
    يضم هذا التقرير { $responses ->
        [zero] { $responses } رد
        [one] ردًا واحدًا
        [two] ردين
        [few] { $responses } ردود
        [many] { $responses } ردًا
       *[other] { $responses } رد
    } من { $writers ->
        [zero] { $writers } شخص
        [one] شخص واحد
        [two] شخصين
        [few] { $writers } أشخاص
        [many] { $writers } شخصًا
       *[other] { $writers } شخص
    }.
report-writers-and-voters =
    يضم هذا التقرير { $responses ->
        [zero] { $responses } رد
        [one] ردًا واحدًا
        [two] ردين
        [few] { $responses } ردود
        [many] { $responses } ردًا
       *[other] { $responses } رد
    } من { $writers ->
        [zero] { $writers } شخص
        [one] شخص واحد
        [two] شخصين
        [few] { $writers } أشخاص
        [many] { $writers } شخصًا
       *[other] { $writers } شخص
    }، وسجّل { $voters ->
        [zero] { $voters } شخص
        [one] شخص واحد
        [two] شخصان
        [few] { $voters } أشخاص
        [many] { $voters } شخصًا
       *[other] { $voters } شخص
    } { $votes ->
        [zero] { $votes } صوت
        [one] صوتًا واحدًا
        [two] صوتين
        [few] { $votes } أصوات
        [many] { $votes } صوتًا
       *[other] { $votes } صوت
    } بالموافقة أو المعارضة أو الامتناع.
report-all-imported = استُوردت الردود من ملف.
report-some-imported = عدد الردود الواردة من ملف: { $count }.
report-left-out = استُبعد من كل الأرقام ما يلي: { $items }.
report-left-out-hidden =
    { $count ->
        [zero] { $count } رد
        [one] رد واحد
        [two] ردان
        [few] { $count } ردود
        [many] { $count } ردًا
       *[other] { $count } رد
    } مما أُخفي في المراجعة
report-left-out-pending =
    { $count ->
        [zero] { $count } رد
        [one] رد واحد
        [two] ردان
        [few] { $count } ردود
        [many] { $count } ردًا
       *[other] { $count } رد
    } بانتظار الاعتماد
report-left-out-blank =
    { $count ->
        [zero] { $count } إجابة فارغة في الملفات
        [one] إجابة فارغة واحدة في ملف
        [two] إجابتان فارغتان في الملفات
        [few] { $count } إجابات فارغة في الملفات
        [many] { $count } إجابة فارغة في الملفات
       *[other] { $count } إجابة فارغة في الملفات
    }
report-left-out-unreadable =
    { $count ->
        [zero] { $count } إجابة
        [one] إجابة واحدة
        [two] إجابتان
        [few] { $count } إجابات
        [many] { $count } إجابة
       *[other] { $count } إجابة
    } من الإجابات المستوردة بسبب فرط الطول أو تعذّر القراءة
report-self-selected = تصف النتائج من شاركوا، وقد يختلفون عمّن لم يشاركوا.
report-figures-kept = الأرقام حسب { $attribute } هي أرقام الإصدار { $version }. فالردود التي تغيّرت بعده قليلة إلى حدّ قد تكشف معه الأرقام الجديدة هوية كاتبيها.

report-themes-lead =
    تندرج الردود في { $count ->
        [zero] { $count } محور
        [one] محور واحد
        [two] محورين
        [few] { $count } محاور
        [many] { $count } محورًا
       *[other] { $count } محور
    }. يبيّن حجم المحور مدى تكرار طرحه، لا عدد الموافقين عليه.
report-no-themes = لا تشكّل الردود محاور بعد، لذا تُقتبس أوائلها بترتيب ورودها.
report-theme-common =
    منها { $common ->
        [zero] { $common } رد
        [one] رد واحد
        [two] ردان
        [few] { $common } ردود
        [many] { $common } ردًا
       *[other] { $common } رد
    } محل توافق.
report-theme-dividing =
    منها { $dividing ->
        [zero] { $dividing } رد
        [one] رد واحد
        [two] ردان
        [few] { $dividing } ردود
        [many] { $dividing } ردًا
       *[other] { $dividing } رد
    } محل خلاف.
report-theme-both =
    منها { $common ->
        [zero] { $common } رد
        [one] رد واحد
        [two] ردان
        [few] { $common } ردود
        [many] { $common } ردًا
       *[other] { $common } رد
    } محل توافق و{ $dividing ->
        [zero] { $dividing } رد
        [one] رد واحد
        [two] ردان
        [few] { $dividing } ردود
        [many] { $dividing } ردًا
       *[other] { $dividing } رد
    } محل خلاف.
report-between-topics = ؛{ " " }

report-clearest = فيما يلي أوضحها، بما لا يزيد على عبارتين في الموضوع الواحد.
report-none-agreed =
    توفرت أصوات كافية للحكم على { $judged ->
        [zero] { $judged } عبارة
        [one] عبارة واحدة
        [two] عبارتين
        [few] { $judged } عبارات
        [many] { $judged } عبارة
       *[other] { $judged } عبارة
    }، ولم تنل أي عبارة موافقة { $percent } أو أكثر.
report-agreed =
    توفرت أصوات كافية للحكم على { $judged ->
        [zero] { $judged } عبارة
        [one] عبارة واحدة
        [two] عبارتين
        [few] { $judged } عبارات
        [many] { $judged } عبارة
       *[other] { $judged } عبارة
    }، ونالت { $agreed ->
        [zero] { $agreed } عبارة
        [one] عبارة واحدة
        [two] عبارتان
        [few] { $agreed } عبارات
        [many] { $agreed } عبارة
       *[other] { $agreed } عبارة
    } موافقة { $percent } أو أكثر.
report-none-in-every-group = يتطلب التوافق أيضًا أغلبية في كل مجموعة رأي، وهذا لم يتحقق في أي عبارة.
report-in-every-group =
    يتطلب التوافق أيضًا أغلبية في كل مجموعة رأي، وقد تحقق ذلك في { $count ->
        [zero] { $count } عبارة
        [one] عبارة واحدة
        [two] عبارتين
        [few] { $count } عبارات
        [many] { $count } عبارة
       *[other] { $count } عبارة
    }.
report-rejected =
    وقد يتفق الناس على الرفض أيضًا: إذ يرفض { $percent } أو أكثر { $count ->
        [zero] { $count } عبارة
        [one] عبارة واحدة
        [two] عبارتين
        [few] { $count } عبارات
        [many] { $count } عبارة
       *[other] { $count } عبارة
    }.
report-opposed =
    تتخذ مجموعات الرأي مواقف متعارضة من { $count ->
        [zero] { $count } عبارة
        [one] عبارة واحدة
        [two] عبارتين
        [few] { $count } عبارات
        [many] { $count } عبارة
       *[other] { $count } عبارة
    }.
report-even =
    ينقسم المشاركون بالتساوي تقريبًا بشأن { $count ->
        [zero] { $count } عبارة
        [one] عبارة واحدة
        [two] عبارتين
        [few] { $count } عبارات
        [many] { $count } عبارة
       *[other] { $count } عبارة
    }.
report-more-even =
    وينقسم المشاركون بالتساوي تقريبًا بشأن { $count ->
        [zero] { $count } عبارة أخرى
        [one] عبارة أخرى
        [two] عبارتين أخريين
        [few] { $count } عبارات أخرى
        [many] { $count } عبارة أخرى
       *[other] { $count } عبارة أخرى
    }.
report-groups-lead =
    يُجمع من تشابه تصويتهم في مجموعة واحدة، استنادًا إلى أصواتهم وحدها. صوّت { $voters ->
        [zero] { $voters } شخص
        [one] شخص واحد
        [two] شخصان
        [few] { $voters } أشخاص
        [many] { $voters } شخصًا
       *[other] { $voters } شخص
    }، وعدد من أدلوا بأصوات تكفي لتصنيفهم { $placed }.
report-group-size =
    { $people ->
        [zero] { $people } شخص
        [one] شخص واحد
        [two] شخصان
        [few] { $people } أشخاص
        [many] { $people } شخصًا
       *[other] { $people } شخص
    }، أي { $percent } من المصنَّفين.
report-group-too-small = المجموعة أصغر من أن تُعرض أصواتها.
report-group-weak = لا تميّزها أي عبارة بوضوح. هذه أقربها إلى ذلك، وهي دليل ضعيف.
report-group-apart = هذه الأصوات أكثر ما يميّزها.
report-group-agrees = يوافق { $share } في هذه المجموعة
report-group-disagrees = يعارض { $share } في هذه المجموعة
report-group-agrees-against = يوافق { $share } في هذه المجموعة، مقابل { $others } لدى الآخرين
report-group-disagrees-against = يعارض { $share } في هذه المجموعة، مقابل { $others } لدى الآخرين
report-map-caption = كل دائرة تمثّل شخصًا. كلما تقاربت دائرتان زاد تشابه تصويت صاحبيهما.
report-map-sample = يظهر في الرسم شخص واحد من كل { $step }.

report-next-act = <b>هل يُتخذ إجراء، وكيف،</b> بشأن ما يوافق عليه معظم المشاركين:
report-next-hear = <b>كيف يُستمع إلى الطرفين</b> قبل حسم مواضع الخلاف:

report-method-counted = حُسبت كل الأرقام برمجيًا، وكل اقتباس هو كلام صاحبه بنصه.
report-method-statements =
    يسمّى الرد الذي يصوّت عليه الناس «عبارة». تحتاج العبارة إلى { $needed ->
        [zero] { $needed } صوت
        [one] صوت واحد
        [two] صوتين
        [few] { $needed } أصوات
        [many] { $needed } صوتًا
       *[other] { $needed } صوت
    } للحكم عليها، وتُعدّ عيّنة صغيرة إن قلّت أصواتها عن { $small }. تُحسب النسب من كل الأصوات عليها، بما فيها الامتناع.
report-method-thresholds =
    تُعدّ العبارة مقبولة إذا وافق عليها { $percent } أو أكثر. وتُعدّ محل خلاف إذا وافق عليها من 40% إلى 60% وعارضها 35% على الأقل، أو إذا أيدتها مجموعة وعارضتها أخرى وبلغ الفارق بين نسبتي موافقتهما { $points ->
        [zero] { $points } نقطة مئوية
        [one] نقطة مئوية واحدة
        [two] نقطتين مئويتين
        [few] { $points } نقاط مئوية
        [many] { $points } نقطة مئوية
       *[other] { $points } نقطة مئوية
    }.
report-method-groups = تتبع مجموعات الرأي منهجية Polis المنشورة. لا تُعرض الأصوات لأقل من 3 أشخاص في المجموعة.
report-evidence-lead = الردود التي يقتبسها التقرير، حسب أرقامها.
report-evidence-unlisted =
    يتضمن ملف تصدير الحوار { $count ->
        [zero] { $count } رد آخر
        [one] ردًا آخر
        [two] ردين آخرين
        [few] { $count } ردود أخرى
        [many] { $count } ردًا آخر
       *[other] { $count } رد آخر
    }.

report-decision = محضر القرار
report-interim = تقرير مرحلي عن التصويت
report-outcome = النتيجة
report-proposals = المقترحات
report-ranking = الترتيب
report-background = خلفية المسألة
report-vote-method = كيف جرى التصويت
report-column-proposal = المقترح
report-column-votes = الأصوات
report-column-voters = المصوّتون
report-open-hidden = ما زال التصويت مفتوحًا، وتبقى نتائجه محجوبة حتى إغلاقه.
report-open = ما زال التصويت مفتوحًا. قد تتغير هذه الأرقام، ولم يفز أي مقترح بعد.
report-no-quorum = لم يُختر أي مقترح، لأن عدد المصوّتين غير كافٍ.
report-nothing-backed = لم يُختر شيء، إذ لم ينل أي مقترح صوتًا.
report-chosen =
    <b>المقترح المختار</b>، وقد نال { $votes ->
        [zero] { $votes } صوت
        [one] صوتًا واحدًا
        [two] صوتين
        [few] { $votes } أصوات
        [many] { $votes } صوتًا
       *[other] { $votes } صوت
    } من { $voters ->
        [zero] { $voters } مصوّت
        [one] مصوّت واحد
        [two] مصوّتين
        [few] { $voters } مصوّتين
        [many] { $voters } مصوّتًا
       *[other] { $voters } مصوّت
    }: { $quote }
report-tie =
    <b>تعادل</b> على { $places ->
        [zero] { $places } مركز
        [one] مركز واحد
        [two] مركزين
        [few] { $places } مراكز
        [many] { $places } مركزًا
       *[other] { $places } مركز
    } من مراكز الفوز، بواقع { $votes ->
        [zero] { $votes } صوت
        [one] صوت واحد
        [two] صوتين
        [few] { $votes } أصوات
        [many] { $votes } صوتًا
       *[other] { $votes } صوت
    } لكل مقترح. ولا يحسمه الفرز: { $quotes }
report-vote-turnout = المشاركة: { $share } ممن يحق لهم التصويت.
report-vote-turnout-so-far = المشاركة حتى الآن: { $share } ممن يحق لهم التصويت.
report-voted =
    صوّت { $count ->
        [zero] { $count } شخص
        [one] شخص واحد
        [two] شخصان
        [few] { $count } أشخاص
        [many] { $count } شخصًا
       *[other] { $count } شخص
    }.
report-quorum-met = اكتمل النصاب البالغ { $quorum }.
report-quorum-missed = لم يكتمل النصاب البالغ { $quorum }.
report-quorum-not-yet = لم يكتمل بعدُ النصاب البالغ { $quorum }.
report-margin =
    يتقدم الفائز بفارق { $margin ->
        [zero] { $margin } صوت
        [one] صوت واحد
        [two] صوتين
        [few] { $margin } أصوات
        [many] { $margin } صوتًا
       *[other] { $margin } صوت
    } على المقترح التالي، وعدد أصواته { $votes }: { $quote }
report-last-margin =
    يتقدم آخر الفائزين بفارق { $margin ->
        [zero] { $margin } صوت
        [one] صوت واحد
        [two] صوتين
        [few] { $margin } أصوات
        [many] { $margin } صوتًا
       *[other] { $margin } صوت
    } على المقترح التالي، وعدد أصواته { $votes }: { $quote }
report-broadest =
    كان أوسع تأييد، بواقع { $voters ->
        [zero] { $voters } مصوّت
        [one] مصوّت واحد
        [two] مصوّتين
        [few] { $voters } مصوّتين
        [many] { $voters } مصوّتًا
       *[other] { $voters } مصوّت
    } مقابل { $first } لصاحب المركز الأول، من نصيب { $quote }
report-rank-chosen = { $rank } مختار
report-rank-tied = { $rank } متعادل
report-votes-and-credits =
    { $votes ->
        [zero] { $votes } صوت
        [one] صوت واحد
        [two] صوتان
        [few] { $votes } أصوات
        [many] { $votes } صوتًا
       *[other] { $votes } صوت
    } ({ $credits ->
        [zero] { $credits } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $credits } نقاط
        [many] { $credits } نقطة
       *[other] { $credits } نقطة
    })
report-ranking-lead = تبيّن الأصوات قوة الرغبة في المقترح وتحدّد مركزه. ويبيّن عدد المصوّتين كم شخصًا منحه صوتًا على الأقل.
report-follows = يأتي هذا التصويت عقب التقرير { $title } (الإصدار { $version }، { $date })، الذي خلص إلى ما يلي:
report-members-voted = كان التصويت متاحًا للأعضاء، وللضيوف الذين سمح رابطهم بذلك.
report-ballot-holders-voted = اقتصر التصويت على من لديهم رابط اقتراع شخصي.
report-credits =
    كان لكل مصوّت { $budget ->
        [zero] { $budget } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $budget } نقاط
        [many] { $budget } نقطة
       *[other] { $budget } نقطة
    }. تكلفة الصوت الواحد للمقترح نقطة واحدة، والصوتين 4 نقاط، والثلاثة 9 نقاط، وبذلك يكون لقوة التأييد وزن، بتكلفة متصاعدة.
report-places =
    حدّدت القواعد { $places ->
        [zero] { $places } مركز
        [one] مركزًا واحدًا
        [two] مركزين
        [few] { $places } مراكز
        [many] { $places } مركزًا
       *[other] { $places } مركز
    } للفوز، بحسب عدد الأصوات. المقترحات المتساوية في الأصوات تتقاسم المركز نفسه.
report-closed-on = أُغلق التصويت في { $date } (UTC). الاقتراع سري. يمكن لكل من حقّ له التصويت تنزيل أوراق الاقتراع كلها، والعثور على ورقته بإيصالها، وإعادة فرزها.

report-check-numbers = اثنان/اثنين/اثنتان/اثنتين/٢ ثلاثة/ثلاث/وثلاثة/وثلاث/٣ أربعة/أربع/وأربعة/وأربع/٤ خمسة/خمس/وخمسة/وخمس/٥ ستة/ست/وستة/وست/٦ سبعة/سبع/وسبعة/وسبع/٧ ثمانية/ثماني/ثمان/وثمانية/وثماني/٨ تسعة/تسع/وتسعة/وتسع/٩ ١٠ ١١ ١٢
report-check-quantities = عشر عشرة عشرات العشرات عشرون عشرين وعشرون وعشرين ثلاثون ثلاثين وثلاثون وثلاثين أربعون أربعين وأربعون وأربعين خمسون خمسين وخمسون وخمسين ستون ستين وستون وستين سبعون سبعين وسبعون وسبعين ثمانون ثمانين وثمانون وثمانين تسعون تسعين وتسعون وتسعين مئة مائة مئتان مئتين مائتان مائتين مئات المئات ألف ألفان ألفين آلاف الآلاف مليون ملايين مليار نصف النصف ثلث الثلث ثلثا ثلثي ثلثان ثلثين ربع الربع أرباع أخماس ضعفا ضعفي ضعفين أضعاف
report-check-percent = في المئة/في المائة/بالمئة/بالمائة
