
## Themes and opinion groups, on screen and in reports. Some are stored as facts, so keys and arguments stay.

themes-need-more = Themes need { $needed } responses. So far: { $count }.
theme-unnamed = Theme { $number }
group-name = Group { $letter }
method-meaning = Responses are grouped by meaning, with the sentence model { $model }.
# $why is one of the next four.
method-words = Responses are grouped by the words that they share, not by meaning. { $why }
model-off = This server runs without a sentence model.
model-not-downloaded = The sentence model could not be downloaded; the server's log says why.
model-downloading = The multilingual model is being downloaded. Themes by meaning follow when it is ready.
# $language is a language's name in English.
model-english-only = Many responses are in { $language }, which this server's sentence model does not know. Its operator can switch to the multilingual model.
analysis-service-refused = The responses could not be read: the embedding service answered { $status }.
analysis-service-unreachable = The responses could not be read: the embedding service could not be reached.
analysis-unreadable = The responses could not be read: the server's log says why.
groups-firm = People's votes fall into these groups far more clearly than chance would arrange them.
groups-tentative = These groups are clearer than chance, but more votes may still redraw them.
groups-too-few = Too few people have given feedback to look for opinion groups.
groups-alike = Everyone has voted alike so far, so there are no opinion groups.
groups-none = The votes so far hold no opinion groups: people differ no more than chance would have them.
theme-for = { $name } (for)
theme-against = { $name } (against)
theme-general = { $name } in general
stance-english-only = The model that reads stances knows only English, so they come from checks and closed questions.
stance-no-model = The model that reads stances is not at hand, so they come from checks and closed questions.
