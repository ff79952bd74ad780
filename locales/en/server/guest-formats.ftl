### How this language writes numbers, dates and lists. A space at either end of a message needs { " " }.

# The language's name in English, as a language model is told it.
format-language-in-english = English

# Words that have no translation. Keep this and the next as they are.
verbatim = { $text }
format-number = { $number }

format-thousands-mark = ,
# 4 writes 1,000. 5 writes 1000 and 10,000.
format-grouped-from-digits = 4
format-percent = { $number }%
format-percent-under = <{ $number }%
format-percent-over = >{ $number }%
format-date =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

# The joints of "a, b and c".
format-before-item = ,{ " " }
format-before-last-item = { " " }and{ " " }
# { "" } in a language that puts no space there.
format-between-sentences = { " " }
quoted = “{ $text }”
