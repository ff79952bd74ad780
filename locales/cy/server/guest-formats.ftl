format-language-in-english = Welsh
verbatim = { $text }
format-number = { $number }
format-thousands-mark = ,
format-grouped-from-digits = 4
format-percent = { $number }%
format-percent-under = <{ $number }%
format-percent-over = >{ $number }%
format-date =
    { $day } { $month ->
        [1] Ionawr
        [2] Chwefror
        [3] Mawrth
        [4] Ebrill
        [5] Mai
        [6] Mehefin
        [7] Gorffennaf
        [8] Awst
        [9] Medi
        [10] Hydref
        [11] Tachwedd
       *[12] Rhagfyr
    } { $year }
format-before-item = ,{ " " }
format-before-last-item = { " " }a{ " " }
format-between-sentences = { " " }
quoted = “{ $text }”
