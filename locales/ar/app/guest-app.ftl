app-this-field = هذا الحقل
app-your-link-or-slip = أُبطل رابطك أو قسيمتك. اطلب بديلًا من الميسّر.
app-waggle-cannot-be-reached = تعذّر الاتصال بـ Waggle. تحقّق من اتصالك وحاول مجددًا.
app-it-could-not-be = تعذّر الإرسال طوال يوم كامل.
app-servers-answer-could-not = تعذّرت قراءة استجابة الخادم. قد تفيد إعادة تحميل الصفحة.
app-server-answered-with-error = أعاد الخادم الخطأ { $status }. حاول مجددًا بعد قليل.

app-not-saved =
    { $what ->
        [answer] لم تُحفظ إجابتك. { $reason }
        [message] لم تُحفظ رسالتك. { $reason }
        [proposal] لم يُحفظ مقترحك. { $reason }
        [vote] لم يُحفظ صوتك. { $reason }
       *[response] لم يُحفظ ردك. { $reason }
    }
app-not-sent-yet-waggle = لم يُرسل بعد. يواصل Waggle المحاولة.
app-sending = جارٍ الإرسال…

app-just-now = الآن
app-hours-left = { $hours } س { $minutes } د

app-language = اللغة

app-connection-lost-reconnecting = انقطع الاتصال. جارٍ إعادة الاتصال…
app-connection-lost-count-change =
    انقطع الاتصال. { $count ->
        [zero] { $count } تغيير
        [one] تغيير واحد
        [two] تغييران
        [few] { $count } تغييرات
        [many] { $count } تغييرًا
       *[other] { $count } تغيير
    } قيد الانتظار.
app-count-change-waiting-to =
    { $count ->
        [zero] { $count } تغيير
        [one] تغيير واحد
        [two] تغييران
        [few] { $count } تغييرات
        [many] { $count } تغييرًا
       *[other] { $count } تغيير
    } بانتظار الإرسال.

app-copied = تم النسخ
app-copy = نسخ

app-not-saved-yet = لم يُحفظ بعد
app-discard-changes = تجاهل التغييرات

app-choose-another-file = اختيار ملف آخر

app-not-found = غير موجود
app-there-is-nothing-here = لا يوجد شيء هنا
app-address-may-be-mistyped = قد يكون العنوان خاطئًا أو قديمًا.
app-go-to-start = الانتقال إلى البداية

app-qr-code-of-link = رمز QR للرابط

app-loading = جارٍ التحميل
app-this-is-not-open = هذا غير متاح لك
app-that-did-not-load = تعذّر التحميل
app-show-more = عرض المزيد

app-undo = تراجع
app-dismiss = إغلاق
app-between-facts = { "، " }
