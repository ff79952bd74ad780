common-your-account = حسابك
common-name = الاسم
common-password = كلمة المرور
common-new-password = كلمة المرور الجديدة
common-email = البريد الإلكتروني
common-agents = الوكلاء
common-all-tags = كل الوسوم
common-other = أخرى
common-all-themes = كل المحاور
common-search-proposals = البحث في المقترحات
common-search-responses = البحث في الردود
common-nothing-matches = لا نتائج مطابقة
common-clear-filters = مسح عوامل التصفية
common-understand = الفهم
count-responses =
    { $count ->
        [zero] { $count } رد
        [one] رد واحد
        [two] ردان
        [few] { $count } ردود
        [many] { $count } ردًا
       *[other] { $count } رد
    }
common-responses = الردود
common-new-conversation = حوار جديد
common-ask-your-first-question = اطرح سؤالك الأول
common-start-conversation = بدء حوار
common-invite-people = دعوة أشخاص
common-send = إرسال
common-anonymous = دون اسم
common-edit = تعديل
common-save = حفظ
common-hide = إخفاء
common-delete = حذف
common-proposals = المقترحات
common-see-result = عرض النتيجة
common-go-to-vote = الانتقال إلى التصويت
common-closed = مغلق
count-proposals =
    { $count ->
        [zero] { $count } مقترح
        [one] مقترح واحد
        [two] مقترحان
        [few] { $count } مقترحات
        [many] { $count } مقترحًا
       *[other] { $count } مقترح
    }
count-participants =
    { $count ->
        [zero] { $count } مشارك
        [one] مشارك واحد
        [two] مشاركان
        [few] { $count } مشاركين
        [many] { $count } مشاركًا
       *[other] { $count } مشارك
    }
count-voters =
    { $count ->
        [zero] { $count } مصوّت
        [one] مصوّت واحد
        [two] مصوّتان
        [few] { $count } مصوّتين
        [many] { $count } مصوّتًا
       *[other] { $count } مصوّت
    }
common-you = أنت
count-votes =
    { $count ->
        [zero] { $count } صوت
        [one] صوت واحد
        [two] صوتان
        [few] { $count } أصوات
        [many] { $count } صوتًا
       *[other] { $count } صوت
    }
count-credits =
    { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }
common-report = التقرير
common-version-and-time = الإصدار { $version }، { $time }
common-print = طباعة
common-members = الأعضاء
common-this-is-for-facilitators = هذا مخصّص للميسّرين
common-theme = المحور
count-groups =
    { $count ->
        [zero] { $count } مجموعة
        [one] مجموعة واحدة
        [two] مجموعتان
        [few] { $count } مجموعات
        [many] { $count } مجموعة
       *[other] { $count } مجموعة
    }
common-try-again = إعادة المحاولة
count-likes =
    { $count ->
        [zero] { $count } إعجاب
        [one] إعجاب واحد
        [two] إعجابان
        [few] { $count } إعجابات
        [many] { $count } إعجابًا
       *[other] { $count } إعجاب
    }
common-close = إغلاق
common-question = السؤال
common-saving = جارٍ الحفظ…
common-your-hives = خلاياك
common-rooms = الغرف
common-inbox = الوارد
common-log = السجل
common-notices = الإشعارات
common-webhooks = خطافات الويب
common-cancel = إلغاء
count-results =
    { $count ->
        [zero] { $count } نتيجة
        [one] نتيجة واحدة
        [two] نتيجتان
        [few] { $count } نتائج
        [many] { $count } نتيجة
       *[other] { $count } نتيجة
    }
common-count-new = الجديد: { $count }
