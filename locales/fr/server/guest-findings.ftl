report-draft = { $kind } (brouillon)
report-foreword = Avant-propos
report-answer = Notre réponse
report-masked =
    { $kind ->
        [name] { "[" }nom]
        [email] { "[" }e-mail]
        [phone] { "[" }téléphone]
        [postcode] { "[" }code postal]
        [address] { "[" }adresse]
        [id] { "[" }identifiant]
       *[other] { "[" }masqué]
    }
report-closed-questions = Questions fermées
report-question = Question { $number }
report-question-titled = Question { $number } : { $question }
report-no-question = Autres contributions
report-about-question = { $title }, « { $question } » :
report-about = { $title } :
report-asked = <b>Question posée :</b> { $question }
report-share-unchecked = { $percent } ({ $count }, non vérifié)
report-share-exact = { $percent } ({ $count })
report-share-estimated = { $percent } (de { $low } à { $high })
report-theme-at = « { $name } » à { $figure }
report-largest =
    { $count ->
        [one] Le principal thème
       *[other] Les principaux thèmes
    } sur { $total ->
        [one] { $total } contribution
       *[other] { $total } contributions
    } : { $themes }.
report-raised = Contributions qui l’évoquent : { $count } sur { $total } ({ $percent }).
report-raised-about = Contributions qui l’évoquent : environ { $count } sur { $total } ({ $percent }).
report-raised-rarely = Évoqué dans peu de contributions (sur { $total }), voire aucune.
report-interval = L’intervalle à 95 % va de { $low } à { $high }.
report-unchecked = Ce chiffre n’est pas vérifié.
report-all-checked = Chaque contribution a été vérifiée par une personne.
report-unchecked-caution = Les chiffres dits non vérifiés viennent du seul logiciel. Aucun échantillon aléatoire assez grand n’a été vérifié par des personnes : on ignore donc de combien ils s’écartent de la réalité.
report-ranges = Une fourchette entre parenthèses est un intervalle à 95 %. Elle indique l’erreur possible sur une part de ces contributions, et ne dit rien de l’ensemble de la population.
report-base = Chaque part se rapporte à l’ensemble des contributions ({ $total }).
report-base-of-question = Chaque part se rapporte à l’ensemble des contributions à cette question ({ $total }).
report-over-all = Une contribution compte une fois dans chaque thème qu’elle aborde : le total des parts peut donc dépasser 100 %.
report-had-no-comment = Sans commentaire, avec seulement « non », « rien » ou l’équivalent : { $share }.
report-no-comment = Sans commentaire
report-no-theme = Sans thème ou sans commentaire
report-column-share = Part sur { $total }
report-column-share-estimated = Part sur { $total }, avec intervalle à 95 %
report-topics = <b>Dans ce thème (non vérifié) : </b>{ $topics }.
report-topics-and-more = <b>Dans ce thème (non vérifié) : </b>{ $topics } ; et { $more } de plus.
report-for-and-against = Pour et contre
report-statement = L’affirmation était : « { $statement } ».
report-positions = Sur { $total } contributions, { $favour } sont pour et { $against } sont contre.
report-positions-stated = D’après les réponses à « { $question } », sur { $total } contributions, { $favour } sont pour et { $against } sont contre.
report-positions-unchecked = Le nombre de pour et de contre n’a pas été vérifié : aucun total n’est donc donné.
report-reasons-counted = Chaque raison est suivie du nombre de contributions qui la donnent. Ces chiffres ne sont pas vérifiés.
report-reasons-ordered = De chaque côté, la raison la plus souvent relevée vient en premier. La longueur d’une liste ne dit rien du poids de ce camp.
report-reasons-for = Raisons pour
report-reasons-against = Raisons contre
report-no-reasons = Aucune raison de ce côté ne revient assez souvent pour être citée.
report-campaigns = Campagnes
report-copies = Issues d’une campagne, comme copies ou quasi-copies d’un même texte : { $share }.
report-copies-counted = Les chiffres de ce rapport les incluent. Ce qu’une personne a ajouté avec ses propres mots compte dans les deux cas.
report-campaign-size = envois : { $count }
report-column-with-copies = Avec les copies (sur { $total })
report-column-without-copies = Sans elles (sur { $total })
report-without-campaigns = Sans les copies de campagne, le chiffre est de { $count }.
report-copies-estimated = L’intervalle de chaque chiffre figure sous son thème.
report-counts-unchecked = Ces chiffres ne sont pas vérifiés.
report-and-others = { $value }, et quelques autres
report-compared-base = Chaque part se rapporte aux contributions de sa colonne, dont le nombre figure en tête.
report-compared-dash = Un tiret remplace un chiffre portant sur moins de { $fewest } personnes, ou qui permettrait de le déduire. Un long tableau omet les thèmes qui n’auraient que des tirets.
report-compared-unchecked = Les contributions sont comptées telles qu’elles ont été codées, sans vérification ni correction. Elles peuvent s’écarter des parts corrigées plus haut, et un petit écart entre colonnes peut venir du logiciel.
report-next-backed = <b>Quelles propositions soumettre au vote.</b> Propositions ayant plus de pour que de contre : { $count }. En tête : { $quote }
report-method-masks = Quand ce rapport est partagé ou enregistré, un mot entre crochets remplace chaque donnée personnelle.
report-method-found = Un logiciel a découpé chaque contribution en idées, les a regroupées en thèmes et a nommé ceux-ci. Un animateur a pu les corriger.
report-method-codebook = Les thèmes forment une grille de codage arrêtée par un animateur. Un logiciel l’a appliquée aux contributions non vérifiées, en apprenant de celles qui l’ont été.
report-method-none-checked = Aucune contribution n’a été vérifiée par une personne.
report-method-checked = Contributions vérifiées par des personnes : { $checked } sur { $total }, dont { $sampled } par tirage au sort.
report-method-matched = Sur celles tirées au sort, sans en connaître la vérification, le logiciel concordait avec les personnes à { $score } sur 100 (micro-F1).
report-method-agreement = Une seconde personne en a vérifié { $count } à l’aveugle. Au-delà du hasard, leur accord est de { $score } sur 100 (kappa de Cohen).
report-method-intervals = Le chiffre de chaque thème est celui du logiciel, corrigé de ses erreurs sur l’échantillon aléatoire (prediction-powered inference).
report-method-stance = La position d’une contribution vient d’une vérification humaine, sinon d’une question fermée, sinon du logiciel. Les totaux bruts du logiciel ne sont jamais donnés.
report-method-quotes-chosen = Un animateur a choisi certaines citations.
report-method-left-out = Un animateur a retiré de cette version : { $sections }.
