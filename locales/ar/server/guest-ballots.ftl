count-decimal = { $whole }.{ $fraction }
count-verdict-on = <b>{ $verdict }</b>: { $name }
outcome-abstain = امتناع
costs-unconfirmed = يُفتح التصويت بعد أن يؤكد الميسّر تكلفة كل مقترح.
money-too-much = هذا المبلغ كبير جدًا.
proposal-bad-link = يبدأ الرابط بـ https:// أو http:// ولا يحوي مسافات.
proposal-bad-picture = الصورة ملف PNG أو JPEG أو WebP لا يتجاوز { $kilobytes } كيلوبايت، بصيغة عنوان data: بترميز base64.
too-many-comments = أكبر عدد من الحجج على المقترح: { $limit }.
no-comment = لا توجد هذه الحجة.
mail-ballot-subject = ورقة اقتراعك: { $title }
mail-ballot-reminder-subject = تذكير بالتصويت: { $title }
mail-ballot =
    تدعوك { $hive } إلى التصويت على «{ $title }». هذا الرابط لك وحدك فلا تشاركه:

    { $url }

    رقمه { $number }. إن استخدمه غيرك فأبلغ الميسّر بهذا الرقم.
mail-ballot-reminder = يصل هذا التذكير إلى الجميع لأن أحدًا لا يعلم من صوّت. إن كنت قد صوّت فلا يلزمك شيء.
