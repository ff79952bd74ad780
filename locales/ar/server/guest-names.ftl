name-guest = ضيف
name-new-member = عضو جديد
name-deleted-account = حساب محذوف
outcome-yes = نعم
outcome-no = لا
