result-ballot-that-you-cast = Le bulletin que vous avez déposé ici a été remplacé sur un autre appareil, où se trouve le reçu. Si ce n’était pas vous, prévenez l’animateur.
result-your-ballot-was-cast = Votre bulletin a été déposé sur un autre appareil, où se trouve son reçu.
result-check-count = Vérifier le décompte
result-every-ballot-is-public = Chaque bulletin est publié sans nom, sous un numéro de reçu aléatoire. Tout le monde peut les recompter, dans un tableur ou avec { $command }.
result-see-all-ballots = Voir tous les bulletins
result-download-ballots-csv = Télécharger ballots.csv
result-all-ballots = Tous les bulletins
result-your-ballot-is-in = Votre bulletin figure dans la liste publique, tel que vous l’avez déposé.
result-public-list-does-not = La liste publique ne contient pas votre bulletin tel que vous l’avez déposé. Prévenez l’animateur.
result-your-receipt = Votre reçu
result-yours = Le vôtre
result-no-ballot-was-found = Aucun bulletin trouvé. Saisissez les 16 caractères du reçu.
result-find-receipt = Rechercher un reçu
result-took-part =
    { $count ->
        [one] { $count } personne a voté.
       *[other] { $count } personnes ont voté.
    }
result-so-far =
    { $count ->
        [one] { $count } votant
       *[other] { $count } votants
    } pour l’instant.
result-took-part-quorum-met =
    { $count ->
        [one] { $count } personne a voté
       *[other] { $count } personnes ont voté
    } : le quorum de { $quorum } est atteint.
result-so-far-quorum-met =
    { $count ->
        [one] { $count } votant
       *[other] { $count } votants
    } pour l’instant : le quorum de { $quorum } est atteint.
result-took-part-quorum-missed =
    { $count ->
        [one] { $count } personne a voté
       *[other] { $count } personnes ont voté
    } : le quorum de { $quorum } n’est pas atteint. Rien n’est décidé.
result-so-far-quorum-missed =
    { $count ->
        [one] { $count } votant
       *[other] { $count } votants
    } pour l’instant. Il en faut { $quorum } pour que le vote soit valable.
result-count-is-hidden-until = Le décompte est masqué jusqu’à la clôture du vote
result-count-so-far = Décompte provisoire
result-quorum-was-not-met = Le quorum n’a pas été atteint
result-no-votes-were-cast = Aucune voix n’a été exprimée
result-all-tied =
    { $tied ->
        [one] { $tied } proposition est
       *[other] { $tied } propositions sont
    } à égalité en tête
result-winners =
    { $winners ->
        [one] Une proposition l’emporte
       *[other] { $winners } propositions l’emportent
    }
result-winners-and-tied =
    { $winners ->
        [one] Une proposition l’emporte
       *[other] { $winners } propositions l’emportent
    }, et { $tied } sont à égalité au seuil de sélection
result-it-closes-on-time = Clôture le { $time }.
result-nobody-can-see-it = Personne ne peut le voir avant, pas même un animateur.
result-go-to-your-ballot = Aller à votre bulletin
result-show-all-count-proposal =
    { $count ->
        [one] Afficher { $count } proposition
       *[other] Afficher les { $count } propositions
    }
result-outcome = Résultat
result-votes-decide-ranking-and = Les voix déterminent le classement et montrent la force du soutien. Le nombre de votants en montre l’étendue.
result-rank = Rang
result-wins = Retenue
result-tied = À égalité
result-of-voters =
    { $part ->
        [one] { $part } votant
       *[other] { $part } votants
    } sur { $count }
result-facilitator-removed-this-text = Un animateur a retiré ce texte. Ses voix restent comptées.
result-writing-report = Rédaction du rapport…
result-version-version-could-not = La version { $version } n’a pas pu être rédigée. { $reason }
result-report-puts-ranking-turnout = Un rapport consigne le classement, la participation et les écarts, sous une forme prête à imprimer et à partager.
result-report-sums-up-themes = Un rapport résume les thèmes, les points d’accord et ce qui divise. Vous pouvez en créer une nouvelle version à tout moment.
result-when-facilitator-publishes-report = Le rapport s’affichera ici dès qu’un animateur l’aura publié. D’ici là, découvrez ce qui se dessine.
result-make-report = Créer un rapport
result-see-themes = Voir les thèmes
result-no-report-yet = Pas encore de rapport
result-share-report = Partager le rapport
result-make-new-version = Créer une nouvelle version
result-report-version = Version du rapport
result-ready-to-choose-what = Le moment est venu de choisir ? Recueillez des propositions et soumettez-les au vote.
result-start-decide-conversation = Lancer une conversation « Décider »
result-draft-and-time = Brouillon { $version } · { $time }
result-report-as-word = Rapport au format Word
result-analysis-as-excel = Analyse au format Excel
result-report-as-html = Rapport en HTML
result-report-as-markdown = Rapport en Markdown
result-export = Exporter
result-proposals-as-csv = Propositions en CSV
result-responses-as-csv = Contributions en CSV
result-participants-as-csv = Participants en CSV
