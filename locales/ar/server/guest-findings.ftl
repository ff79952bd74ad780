report-draft = { $kind } (مسودة)
report-foreword = تمهيد
report-answer = ردّنا
report-masked =
    { $kind ->
        [name] { "[" }اسم]
        [email] { "[" }بريد إلكتروني]
        [phone] { "[" }رقم هاتف]
        [postcode] { "[" }رمز بريدي]
        [address] { "[" }عنوان]
        [id] { "[" }معرّف]
       *[other] { "[" }محجوب]
    }
report-closed-questions = الأسئلة المغلقة
report-question = السؤال { $number }
report-question-titled = السؤال { $number }: { $question }
report-no-question = ردود أخرى
report-about-question = { $title }، «{ $question }»:
report-about = { $title }:
report-asked = <b>السؤال المطروح:</b> { $question }
report-share-unchecked = { $percent } ({ $count }، دون تدقيق)
report-share-exact = { $percent } ({ $count })
report-share-estimated = { $percent } (من { $low } إلى { $high })
report-theme-at = «{ $name }» بنسبة { $figure }
report-largest = الأكثر طرحًا في الردود (وعددها { $total }): { $themes }.
report-raised = الردود التي تطرحه: { $count } من { $total } ({ $percent }).
report-raised-about = الردود التي تطرحه: نحو { $count } من { $total } ({ $percent }).
report-raised-rarely = لا يطرحه إلا قليل من الردود (وعددها { $total })، إن وُجد.
report-interval = تمتد فترة الثقة 95٪ من { $low } إلى { $high }.
report-unchecked = هذا العدد غير مدقَّق.
report-all-checked = دقّق أشخاص كل الردود.
report-unchecked-caution = الأعداد الموسومة بأنها دون تدقيق صادرة عن البرنامج وحده. لم يدقّق أشخاص عيّنة عشوائية كافية، فلا يُعرف مقدار خطئها.
report-ranges = المدى بين قوسين فترة ثقة 95٪. وهو يبيّن الخطأ المحتمل في نسبة من هذه الردود، ولا يقول شيئًا عن عموم السكان.
report-base = كل نسبة محسوبة من مجموع الردود ({ $total }).
report-base-of-question = كل نسبة محسوبة من مجموع الردود على هذا السؤال ({ $total }).
report-over-all = يُحتسب الرد مرة في كل محور يطرحه، فقد يتجاوز مجموع النسب 100٪.
report-had-no-comment = بلا تعليق، أي «لا» أو «لا شيء» ونحوهما فقط: { $share }.
report-no-comment = بلا تعليق
report-no-theme = بلا محور أو بلا تعليق
report-column-share = النسبة من { $total }
report-column-share-estimated = النسبة من { $total }، مع فترة الثقة 95٪
report-topics = <b>ومن ضمنه (دون تدقيق): </b>{ $topics }.
report-topics-and-more = <b>ومن ضمنه (دون تدقيق): </b>{ $topics }؛ وموضوعات أخرى عددها { $more }.
report-for-and-against = المؤيدون والمعارضون
report-statement = كانت العبارة «{ $statement }».
report-positions = من الردود (وعددها { $total }) يؤيدها { $favour } ويعارضها { $against }.
report-positions-stated = بحسب الإجابات عن «{ $question }»، يؤيدها { $favour } من الردود (وعددها { $total }) ويعارضها { $against }.
report-positions-unchecked = لم يُدقَّق عدد المؤيدين والمعارضين، فلا تُذكر مجاميع.
report-reasons-counted = يُذكر مع كل سبب عدد الردود التي أوردته. وهذه الأعداد غير مدقَّقة.
report-reasons-ordered = في كل جانب يأتي السبب الأكثر ورودًا أولًا. ولا يدل طول القائمة على حجم ذلك الجانب.
report-reasons-for = أسباب التأييد
report-reasons-against = أسباب المعارضة
report-no-reasons = لم يتكرر أي سبب في هذا الجانب بما يكفي لإدراجه.
report-campaigns = الحملات
report-copies = ما جاء من حملة، نسخًا مطابقة أو شبه مطابقة لنص مشترك: { $share }.
report-copies-counted = تشملها الأعداد في هذا التقرير. وما أضافه المرسل بكلماته يُحتسب في الحالتين.
report-campaign-size = عدد النسخ: { $count }
report-column-with-copies = مع النسخ (من { $total })
report-column-without-copies = من دونها (من { $total })
report-without-campaigns = ومن دون نسخ الحملات يكون العدد { $count }.
report-copies-estimated = فترة الثقة لكل عدد مذكورة تحت محوره.
report-counts-unchecked = هذه الأعداد غير مدقَّقة.
report-and-others = { $value } وقلّة غيرها
report-compared-base = كل نسبة محسوبة من ردود عمودها، وعددها مذكور في رأسه.
report-compared-dash = تشير الشَّرطة إلى عدد أشخاص دون { $fewest }، أو إلى رقم يمكن استنتاج عددهم منه. ويُسقط الجدول الطويل المحاور التي ليس فيها إلا شَرطات.
report-compared-unchecked = هذه هي الردود كما صُنّفت، دون تدقيق أو تصحيح. وقد تختلف عن النسب المصحَّحة أعلاه، وقد يكون الفرق الصغير بين الأعمدة من البرنامج.
report-next-backed = <b>أي المقترحات يُطرح للتصويت.</b> عدد المقترحات التي يفوق مؤيدوها معارضيها: { $count }. وأولها: { $quote }
report-method-masks = عند مشاركة هذا التقرير أو حفظه تحل كلمة بين معقوفين محل كل معلومة شخصية.
report-method-found = قسّم برنامج كل رد إلى النقاط التي يطرحها، وجمعها في محاور وسمّاها. وربما صحّحها أحد الميسّرين.
report-method-codebook = المحاور دليل ترميز أقرّه أحد الميسّرين. طبّقه برنامج على الردود التي لم يدقّقها أحد، وتعلّم من الردود المدقَّقة.
report-method-none-checked = لم يدقّق أي شخص أيًّا من الردود.
report-method-checked = الردود التي دقّقها أشخاص: { $checked } من { $total }، والمسحوب منها عشوائيًا { $sampled }.
report-method-matched = في الردود المسحوبة عشوائيًا، وقبل اطلاعه على تدقيقها، طابق البرنامج الأشخاص بدرجة { $score } من 100 (micro-F1).
report-method-agreement = دقّق شخص ثانٍ { $count } منها دون أن يرى ترميز الأول. وبلغ اتفاقهما فوق المصادفة { $score } من 100 (كابا كوهين).
report-method-intervals = عدد كل محور هو عدد البرنامج بعد تصحيحه بأخطائه في العيّنة العشوائية (prediction-powered inference).
report-method-stance = أُخذ موقف الرد من تدقيق شخص، وإلا فمن سؤال مغلق، وإلا فمن البرنامج. ولا تُذكر مجاميع البرنامج نفسه أبدًا.
report-method-quotes-chosen = اختار أحد الميسّرين بعض الاقتباسات.
report-method-left-out = استبعد أحد الميسّرين من هذا الإصدار: { $sections }.
