sign-in-create-your-account = أنشئ حسابك
sign-in-from-what-group-thinks = من رأي المجموعة إلى قرار موثّق.
sign-in-sign-in = تسجيل الدخول
sign-in-welcome-back = مرحبًا بعودتك.
sign-in-at-least-8-characters = 8 أحرف على الأقل.
sign-in-new-here-ask-hives = أول مرة هنا؟ اطلب رابط دعوة من مشرف إحدى الخلايا.
sign-in-have-account = لديك حساب؟
sign-in-new-here = أول مرة هنا؟
sign-in-create-account = إنشاء حساب
sign-in-create-account-label = إنشاء الحساب
sign-in-forgot-your-password = نسيت كلمة المرور؟
sign-in-set-up-waggle = إعداد Waggle

sign-in-this-server-sends-no = لا يرسل هذا الخادم بريدًا إلكترونيًا. اطلب رابطًا من مشغّله، ويمكنه إنشاؤه باستخدام { $command }.
sign-in-if-that-address-has = إن كان لهذا العنوان حساب فسيصلك رابط صالح لمدة ساعتين.
sign-in-send-reset-link = إرسال رابط إعادة التعيين
sign-in-reset-your-password = إعادة تعيين كلمة المرور
sign-in-back-to-sign-in = العودة إلى تسجيل الدخول
sign-in-choose-new-password = اختر كلمة مرور جديدة
sign-in-your-other-devices-will = سيُسجَّل خروجك من أجهزتك الأخرى.
sign-in-save-and-sign-in = حفظ وتسجيل الدخول
sign-in-ask-for-new-link = طلب رابط جديد

sign-in-continue-with-provider = المتابعة عبر { $provider }
sign-in-provider-did-not-sign = لم يسجّل مزوّد الخدمة دخولك.
sign-in-you-are-not-signed = لم تسجّل الدخول
sign-in-back-to-sign-in-label = العودة إلى تسجيل الدخول
