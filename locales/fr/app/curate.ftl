curate-rename-name = Renommer « { $name } »
curate-merge-name-into = Fusionner « { $name } » avec…
curate-move-this-response-to = Déplacer cette contribution vers…
curate-choose-theme = Choisissez un thème
curate-merge = Fusionner
curate-move = Déplacer
curate-your-change-stays-when = Votre modification sera conservée quand les thèmes seront recalculés.
curate-shortlist = Présélection
curate-asks-about-shortlist =
    La fiche porte désormais sur { $count ->
        [one] { $count } affirmation
       *[other] { $count } affirmations
    }.
curate-asks-about-all = La fiche porte désormais sur tout, sauf les réponses importées.
curate-few-hundred-people-cannot = Quelques centaines de personnes ne peuvent pas évaluer des milliers de contributions. Limitez la fiche à une présélection, pour que chaque affirmation reçoive assez de réponses. Les suggestions sont les plus représentatives de chaque sous-thème. Les invités peuvent lire les réponses importées que vous y placez.
curate-find-other-responses = Trouver d’autres contributions
curate-use-this-shortlist = Utiliser cette présélection
curate-count-chosen =
    { $count ->
        [one] { $count } choisie
       *[other] { $count } choisies
    }
curate-lift-limit = Lever la limite
