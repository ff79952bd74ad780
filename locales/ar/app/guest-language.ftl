language-name = العربية
language-direction = rtl

start-opening = جارٍ فتح Waggle…
start-failed = تعذّر تشغيل Waggle. تحقّق من اتصالك وأعد تحميل الصفحة، أو جرّب متصفحًا أحدث.
