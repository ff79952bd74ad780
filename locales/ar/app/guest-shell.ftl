shell-home = الرئيسية
shell-conversations = الحوارات
shell-admin = مشرف
shell-member = عضو
shell-you-are-not-in = لست من أعضاء هذه الخلية
shell-ask-one-of-its = اطلب رابط دعوة من أحد مشرفيها، أو تحقّق من العنوان.

shell-skip-to-content = الانتقال إلى المحتوى
shell-navigation = التنقل
shell-something-waits-for-you = هناك ما ينتظرك
shell-sections = الأقسام
shell-new-hive = خلية جديدة
shell-sign-out = تسجيل الخروج

shell-search = بحث
shell-ctrl-k = Ctrl K
shell-search-everything = البحث في كل شيء
shell-decisions-conversations-messages-people = قرارات، حوارات، رسائل، أشخاص
shell-matches = النتائج المطابقة
shell-past-decisions-are-found = يمكن العثور على القرارات السابقة بالمعنى أيضًا، فاسأل بأسلوبك.
shell-searching = جارٍ البحث…
shell-nothing-was-found-try = لم يُعثر على شيء. جرّب كلمات أقل.
