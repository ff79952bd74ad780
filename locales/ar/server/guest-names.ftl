name-guest = ضيف
name-new-member = عضو جديد
name-deleted-account = حساب محذوف
