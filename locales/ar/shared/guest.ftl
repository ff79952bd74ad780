text-empty =
    { $field ->
        [title] العنوان فارغ.
        [description] الوصف فارغ.
        [text] النص فارغ.
        [response] الرد فارغ.
        [proposal] المقترح فارغ.
        [message] الرسالة فارغة.
        [name] الاسم فارغ.
        [email] البريد الإلكتروني فارغ.
        [question] السؤال فارغ.
        [option] الخيار فارغ.
        [reason] السبب فارغ.
        [search] حقل البحث فارغ.
       *[other] `{ $field }` فارغ.
    }
text-too-long =
    { $field ->
        [title] عدد أحرف العنوان هو { $length }، والحد الأقصى { $limit }.
        [description] عدد أحرف الوصف هو { $length }، والحد الأقصى { $limit }.
        [text] عدد أحرف النص هو { $length }، والحد الأقصى { $limit }.
        [response] عدد أحرف الرد هو { $length }، والحد الأقصى { $limit }.
        [proposal] عدد أحرف المقترح هو { $length }، والحد الأقصى { $limit }.
        [message] عدد أحرف الرسالة هو { $length }، والحد الأقصى { $limit }.
        [name] عدد أحرف الاسم هو { $length }، والحد الأقصى { $limit }.
        [email] عدد أحرف البريد الإلكتروني هو { $length }، والحد الأقصى { $limit }.
        [question] عدد أحرف السؤال هو { $length }، والحد الأقصى { $limit }.
        [option] عدد أحرف الخيار هو { $length }، والحد الأقصى { $limit }.
        [reason] عدد أحرف السبب هو { $length }، والحد الأقصى { $limit }.
        [search] عدد أحرف البحث هو { $length }، والحد الأقصى { $limit }.
       *[other] عدد أحرف `{ $field }` هو { $length }، والحد الأقصى { $limit }.
    }
text-has-nul =
    { $field ->
        [title] يوجد في العنوان محرف NUL، ولا يمكن تخزينه.
        [description] يوجد في الوصف محرف NUL، ولا يمكن تخزينه.
        [text] يوجد في النص محرف NUL، ولا يمكن تخزينه.
        [response] يوجد في الرد محرف NUL، ولا يمكن تخزينه.
        [proposal] يوجد في المقترح محرف NUL، ولا يمكن تخزينه.
        [message] يوجد في الرسالة محرف NUL، ولا يمكن تخزينه.
        [name] يوجد في الاسم محرف NUL، ولا يمكن تخزينه.
        [email] يوجد في البريد الإلكتروني محرف NUL، ولا يمكن تخزينه.
        [question] يوجد في السؤال محرف NUL، ولا يمكن تخزينه.
        [option] يوجد في الخيار محرف NUL، ولا يمكن تخزينه.
        [reason] يوجد في السبب محرف NUL، ولا يمكن تخزينه.
        [search] يوجد في البحث محرف NUL، ولا يمكن تخزينه.
       *[other] يوجد في `{ $field }` محرف NUL، ولا يمكن تخزينه.
    }
vote-negative = لا يمكن أن تقل أصوات المقترح عن صفر.
votes-too-dear =
    تكلّف هذه الأصوات { $spent ->
        [zero] { $spent } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $spent } نقاط
        [many] { $spent } نقطة
       *[other] { $spent } نقطة
    }، ورصيدك { $budget }.
vote-too-dear =
    يكلّف هذا الصوت { $price ->
        [zero] { $price } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $price } نقاط
        [many] { $price } نقطة
       *[other] { $price } نقطة
    }، ورصيدك المتبقي { $remaining }.
