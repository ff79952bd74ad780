format-language-in-english = Arabic
verbatim = { $text }
format-number = { $number }
format-thousands-mark = ,
format-grouped-from-digits = 4
format-percent = { $number }%
format-percent-under = أقل من { $number }%
format-percent-over = أكثر من { $number }%
format-date =
    { $day } { $month ->
        [1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
       *[12] ديسمبر
    } { $year }
format-before-item = { " " }و
format-before-last-item = { " " }و
format-between-sentences = { " " }
quoted = «{ $text }»
