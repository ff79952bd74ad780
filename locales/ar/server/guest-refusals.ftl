list-length = `{ $field }` يقبل من 1 إلى { $limit }، وليس { $count }.
email-malformed = هذا ليس عنوان بريد إلكتروني. ينبغي أن يكون على هيئة name@example.org.
password-length =
    تتكون كلمة المرور من { $least } إلى { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
conversation-closed = هذا الحوار مغلق.
responses-closed = لا يقبل هذا الحوار حاليًا ردودًا جديدة أو معدّلة.
voting-not-open = يُفتح التصويت عندما يبدؤه الميسّر.
vote-delta = قيمة delta إما 1 وإما ‎-1. لتعيين عدة أصوات دفعة واحدة، استخدم PUT.
poll-option-foreign = هذا ليس من خيارات هذا الاستطلاع.
poll-option-repeated = ذُكر أحد الخيارات مرتين.
poll-takes-one = يقبل هذا الاستطلاع خيارًا واحدًا فقط.
tag-unknown = هذا الوسم غير معروف. الوسوم المقبولة: { $tags }.
language-malformed = `{ $field }` يقبل رمز لغة، مثل `de` أو `zh-Hant`، وليس «{ $tag }».

no-account = لم يُعثر على هذا الحساب.
no-conversation = لم يُعثر على هذا الحوار.
no-guest = لم يُعثر على هذا الضيف.
no-hive = لم يُعثر على هذه الخلية.
no-link = لم يُعثر على هذا الرابط.
no-linked-report = لم يُعثر على هذا التقرير المرتبط.
no-message = لم يُعثر على هذه الرسالة.
no-poll = لم يُعثر على هذا الاستطلاع.
no-report = لم يُعثر على هذا التقرير.
no-response = لم يُعثر على هذا الرد.
no-room = لم يُعثر على هذه الغرفة.
no-route = لم يُعثر على هذا المسار.

too-many-proposals =
    لا يتسع الحوار لأكثر من { $limit ->
        [zero] { $limit } مقترح
        [one] مقترح واحد
        [two] مقترحين
        [few] { $limit } مقترحات
        [many] { $limit } مقترحًا
       *[other] { $limit } مقترح
    }.
sign-in-first = سجّل الدخول أولًا. رمز الوصول مفقود أو منتهي الصلاحية أو ملغى.
needs-account = يتطلب هذا حسابًا، وأنت هنا بصفة ضيف.
needs-ballot-link = يتطلب التصويت هنا رابط اقتراع شخصيًا. اطلبه من الميسّر.
needs-facilitator = لا يمكن ذلك إلا لمنشئ هذا الحوار أو لأحد مشرفي الخلية.
not-a-member = لست من أعضاء هذه الخلية.
answering-elsewhere = بدأت الإجابة على جهاز آخر. تابع عليه كي تُحتسب مشاركتك مرة واحدة.
second-ballot-link = لديك رابط اقتراع هنا بالفعل، ويكفي رابط واحد.
ballot-link-void = أُبطلت قسيمة الاقتراع هذه. اطلب قسيمة جديدة من الميسّر.
guest-link-gone = هذا الرابط لا يعمل أو لم يعد يعمل. اطلب رابطًا جديدًا من الميسّر.
report-quoted-only = لا يتضمن تقرير الضيف إلا الردود المقتبسة.
response-not-yours = لا يعدّل الرد إلا كاتبه.
response-locked = تلقّى هذا الرد تقييمات، فلا يمكن تعديله.
feedback-in-decide = حوار اتخاذ القرار يقبل الأصوات، وليس «أوافق» أو «أمتنع» أو «لا أوافق».
no-statements-in-decide = ليس في حوار اتخاذ القرار عبارات للتقييم، بل مقترحات للتصويت.
proposals-are-options = هذه المقترحات خيارات لسؤال طرحه وكيل، لذا تبقى كما هي.
conversation-archived = هذا الحوار مؤرشف. يمكن للميسّر استعادته.
proposal-off-ballot = هذا المقترح مخفي أو بانتظار الاعتماد، فلا يرد في ورقة الاقتراع.
proposal-foreign = هذا المقترح ليس ضمن هذا الحوار.
ballot-elsewhere = أُدلي بورقة اقتراع بهذا الرابط من جهاز آخر. استبدلها للتصويت من هنا.
vote-in-understand = لا يجري التصويت إلا في حوار اتخاذ القرار.
proposals-fixed = صوّت أحد المشاركين، فلا يمكن تغيير المقترحات.
ballots-not-yet = تُنشر أوراق الاقتراع بعد إغلاق التصويت.
poll-closed = هذا الاستطلاع مغلق، فلا يمكن تغيير أصواته.
poll-votes-hidden = الأصوات محجوبة حتى إغلاق هذا الاستطلاع.
translation-no-model = ليس في هذا الخادم نموذج لغوي للترجمة.
translation-too-long = هذا الرد أطول من أن يترجمه النموذج اللغوي.
translation-failed = لم يقدّم النموذج اللغوي ترجمة. حاول مجددًا بعد قليل.
translations-used-up = نفدت الترجمات الآلية المتاحة اليوم. يمكن المحاولة مجددًا غدًا.
language-unknown = لا يكتب هذا الخادم باللغة «{ $tag }». اللغات المتاحة: { $known }.
report-link-gone-title = هذا التقرير غير متاح
report-link-gone = سُحب الرابط أو أنه غير مكتمل. اطلب رابطًا جديدًا ممن شاركه معك.
report-failed = حدث خطأ في الخادم، والسبب مذكور في سجله. اطلب إصدارًا جديدًا.

database-unreachable = تعذّر الاتصال بقاعدة البيانات. حاول مجددًا بعد قليل.
server-fault = حدث خطأ في الخادم، والسبب مذكور في سجله.
rate-limited =
    الطلبات كثيرة جدًا. حاول مجددًا بعد { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }.
body-too-large = الحد الأقصى لمتن JSON هو ‎1 MiB.
body-cut-off = وصل متن الطلب ناقصًا.
idempotency-other-body = استُخدم مفتاح منع التكرار هذا مع متن آخر.
cursor-foreign = هذا المؤشر ليس من هذه القائمة.
id-malformed = المعرّف في المسار ليس UUID.
path-unreadable = تتعذّر قراءة المسار: { $cause }.
query-unreadable = تتعذّر قراءة الاستعلام: { $cause }.
