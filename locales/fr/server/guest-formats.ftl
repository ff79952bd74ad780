format-language-in-english = French
verbatim = { $text }
format-number = { $number }
format-thousands-mark = { " " }
format-grouped-from-digits = 4
format-percent = { $number } %
format-percent-under = < { $number } %
format-percent-over = > { $number } %
format-date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
format-before-item = ,{ " " }
format-before-last-item = { " " }et{ " " }
format-between-sentences = { " " }
quoted = « { $text } »
