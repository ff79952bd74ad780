report-is-shared = Cette version a été partagée et ne change plus. Créez une nouvelle version pour la modifier.
report-no-such-theme = Cette version du rapport n’a pas ce thème.
report-no-such-section = Cette version du rapport n’a pas de telle section pouvant être retirée.
report-no-such-quote = Cela ne fait pas partie des citations possibles de ce thème. Quelqu’un vient peut-être de les changer.
report-too-many-quotes = Un thème peut avoir au plus { $limit } citations.
report-too-many-edits = Au plus { $limit } thèmes peuvent avoir une réponse ou des citations choisies.
report-no-such-text = Cette version du rapport ne montre pas ce texte.
report-mask-outside = Un masque doit finir après son début, et dans les { $length } caractères du texte.
workbook-responses = Contributions
workbook-codebook = Grille de codage
workbook-breakdowns = Ventilations
workbook-number = Nº
workbook-text = Contribution
workbook-text-continued = Contribution, suite
workbook-codes = Codes
workbook-subthemes = Sous-thèmes
workbook-coded-by = Codé par
workbook-person = personne
workbook-model = modèle
workbook-stance = Position
workbook-side =
    { $stance ->
        [for] pour
        [against] contre
        [mixed] partagée
       *[unclear] incertaine
    }
workbook-campaign = Campagne : copie du nº
workbook-id = Identifiant
workbook-code = Code
workbook-subtheme = Sous-thème
workbook-coded = Contributions codées
workbook-base = Sur
workbook-share = Part codée
workbook-estimate = Part après vérification
workbook-low = Intervalle à 95 % : de
workbook-high = Intervalle à 95 % : à
workbook-unchecked = non vérifié
workbook-without-campaigns = Codées, hors campagnes
workbook-description = Description
workbook-attribute = Attribut
workbook-value = Valeur
