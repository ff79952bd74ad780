understand-by-name = Par { $name }
understand-by-question = Par question
understand-live-figures-could-give = Des chiffres en direct pourraient révéler les réponses d’une personne : les tableaux figurent donc dans le rapport.
understand-import-file-and-keep = Importez un fichier en gardant une colonne comme le quartier ou la tranche d’âge, pour voir comment les thèmes varient.
understand-nothing-to-compare-by = Aucun critère de comparaison
understand-break-down-by = Ventiler par
understand-themes-compared = Comparaison des thèmes
understand-left-out-as-fewer =
    { $count ->
        [one] { $count } valeur écartée, car moins de 3 personnes l’ont donnée.
       *[other] { $count } valeurs écartées, car moins de 3 personnes les ont données.
    }
understand-answered-of-total-answered =
    { $answered ->
        [one] { $answered } réponse
       *[other] { $answered } réponses
    } sur { $total }
understand-keep-my-answer = Garder ma réponse
understand-change-my-last-answer = Modifier ma dernière réponse
understand-one-statement-at-time = Une affirmation à la fois
understand-you-have-answered-count =
    Vous avez répondu à { $count ->
        [one] { $count } affirmation
       *[other] { $count } affirmations
    } : il n’en reste aucune. Les nouvelles s’afficheront ici.
understand-there-is-nothing-to = Aucune affirmation pour l’instant. Les réponses importées s’afficheront ici une fois présélectionnées.
understand-there-is-nothing-to-answer = Aucune affirmation pour l’instant.
understand-add-your-own = Ajouter la vôtre
understand-your-feedback = Votre avis
understand-agree = D’accord
understand-pass = Sans avis
understand-disagree = Pas d’accord
understand-groups-appear-when-peoples = Des groupes apparaissent lorsque les réponses dessinent des camps.
understand-no-opinion-groups-so = Aucun groupe d’opinion pour l’instant
understand-you-are-here = Vous êtes ici
understand-map-of-people =
    Carte de { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }. Celles qui répondent de façon semblable sont proches.
understand-your-answers-put-you = D’après vos réponses, le groupe le plus proche de vous est : { $group }. Personne d’autre ne le voit.
understand-each-dot-is-person = Chaque point est une personne. Celles qui répondent de façon semblable sont proches.
understand-each-dot-is-person-answer = Chaque point est une personne. Répondez à sept affirmations pour voir où vous vous situez.
understand-they-rest-on-answers =
    Ils reposent sur { $answers ->
        [one] { $answers } réponse
       *[other] { $answers } réponses
    } de { $people ->
        [one] { $people } personne
       *[other] { $people } personnes
    }.
understand-firm-groups = Groupes nets
understand-tentative-groups = Groupes provisoires
understand-automatic-number = Nombre automatique
understand-number-of-groups = Nombre de groupes
understand-agrees = Approuve
understand-disagrees = Désapprouve
understand-weak-sign-nothing-sets = Indice faible : rien ne distingue encore nettement ce groupe.
understand-of-people =
    { $part ->
        [one] { $part } personne
       *[other] { $part } personnes
    } sur { $count }
understand-figures-for-so-few = Des chiffres portant sur si peu de personnes révéleraient leurs réponses.
understand-statements-that-share-or = Les affirmations approuvées à { $share } ou plus, et par la majorité de chaque groupe, s’afficheront ici.
understand-no-common-ground-so = Aucun point d’accord pour l’instant
understand-common-ground-lead =
    { $count ->
        [one] { $count } affirmation est approuvée
       *[other] { $count } affirmations sont approuvées
    } par au moins { $share } des répondants.
understand-common-ground-lead-with-groups =
    { $count ->
        [one] { $count } affirmation est approuvée
       *[other] { $count } affirmations sont approuvées
    } par au moins { $share } des répondants et par la majorité de chaque groupe : ici, une majorité ne peut donc pas s’imposer à une minorité.
understand-small-sample = Petit échantillon
understand-everyone = Ensemble
understand-agree-agree-pass-pass = { $agree } d’accord, { $pass } sans avis, { $disagree } pas d’accord
understand-stance-share =
    { $stance ->
        [disagree] { $part } sur { $total } pas d’accord
       *[agree] { $part } sur { $total } d’accord
    }
understand-themes = Thèmes
understand-part-of-total = { $part } sur { $total }
understand-try-other-words-or = Essayez avec d’autres mots ou moins de filtres.
understand-subthemes = Sous-thèmes
understand-rename-this-subtheme = Renommer ce sous-thème
understand-merge-into-another-subtheme = Fusionner avec un autre sous-thème
understand-rename-this-theme = Renommer ce thème
understand-merge-into-another-theme = Fusionner avec un autre thème
understand-edit-this-theme = Modifier ce thème
understand-map-of-responses =
    Carte de { $responses ->
        [one] { $responses } contribution
       *[other] { $responses } contributions
    } en { $themes ->
        [one] { $themes } thème
       *[other] { $themes } thèmes
    }. Les contributions semblables sont proches. La liste présente le même contenu.
understand-nothing-to-map-yet = Rien à cartographier pour l’instant
understand-sorted-here =
    { $kind ->
        [proposal] Les propositions sont classées ici par thème à mesure qu’elles arrivent.
       *[response] Les contributions sont classées ici par thème à mesure qu’elles arrivent.
    }
understand-write-first =
    { $kind ->
        [proposal] Écrire la première proposition
       *[response] Écrire la première contribution
    }
understand-findings = Constats
understand-groups = Groupes
understand-common-ground = Points d’accord
understand-compare = Comparer
understand-zoom-in = Zoom avant
understand-zoom-out = Zoom arrière
understand-show-whole-map = Afficher toute la carte
understand-analysis-failed = L’analyse a échoué.
understand-looking-for-themes = Recherche des thèmes…
understand-downloading-language-model-which = Téléchargement du modèle de langage, nécessaire une seule fois…
understand-reading-responses = Lecture des contributions…
understand-looking-for-opinion-groups = Recherche des groupes d’opinion…
understand-analysis = Analyse
understand-updating = Mise à jour…
understand-updated-ago = Mise à jour : { $ago }
understand-more-for-this-response = Autres actions pour cette contribution
understand-move-to-another-theme = Déplacer vers un autre thème
understand-response-picked-on-map = Contribution choisie sur la carte
understand-all-questions = Toutes les questions
understand-tag = Étiquette
understand-no-comment = Sans commentaire
understand-unchecked = Non vérifié
understand-interval = { $share } (de { $low } à { $high })
understand-counts-are-unchecked = Ces nombres viennent d’un modèle et ne sont pas vérifiés. Une contribution compte dans chaque thème qu’elle aborde.
understand-counts-are-checked = Contributions vérifiées par des personnes : { $checked }. Chaque part est corrigée en conséquence et a son intervalle à 95 %. Le total peut dépasser 100 %.
understand-show-smaller-themes = Afficher les petits thèmes ({ $count })
understand-campaign-of = Une campagne, en { $count } copies :
understand-count-without-campaigns = Compter sans les campagnes
understand-for = Pour
understand-against = Contre
understand-sides-need-checks = Le nombre de chaque côté s’affiche une fois un échantillon vérifié, ou si une question fermée le donne.
