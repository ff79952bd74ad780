
## Why a message earned no offer of research. $check is the name of a score, and stays as it is.

research-score-too-low = { $check } scored { $score }, and must be at least { $bound }.
research-score-too-high = { $check } scored { $score }, and must be at most { $bound }.
