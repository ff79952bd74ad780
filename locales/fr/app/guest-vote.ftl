vote-next-vote-too-dear = La prochaine voix coûte { $next }, et il vous reste { $left }
vote-next-vote-costs =
    La prochaine voix coûte { $count ->
        [one] { $count } crédit
       *[other] { $count } crédits
    }
vote-count-credit-spent =
    { $count ->
        [one] { $count } crédit dépensé
       *[other] { $count } crédits dépensés
    }
vote-remove-vote = Retirer une voix
vote-add-vote = Ajouter une voix
vote-unit-of-votes =
    { $count ->
       *[other] voix
    }
vote-spread-budget-credits-over = Répartissez { $budget } crédits entre les propositions : chaque voix de plus sur la même proposition coûte davantage.
vote-how-this-vote-works = Comment fonctionne ce vote
vote-rules-of-this-vote = Règles de ce vote
vote-rule-of-winners =
    { $count ->
        [one] La proposition qui a le plus de voix l’emporte. Une égalité est constatée, sans départage.
       *[other] Les { $count } propositions qui ont le plus de voix l’emportent. Une égalité pour la dernière place est constatée, sans départage.
    }
vote-members-vote-and-guests = Les membres votent, ainsi que les invités dont le lien le permet.
vote-only-holders-of-personal = Seuls les titulaires d’un lien de vote personnel votent.
vote-nobody-sees-tally-before = Personne ne voit le décompte avant la clôture.
vote-tally-is-live-so = Le décompte est en direct : le moment où il change peut donc révéler un vote.
vote-vote-counts-only-with =
    Le vote n’est valable qu’à partir de { $count ->
        [one] { $count } votant
       *[other] { $count } votants
    }.
vote-voting-opens-once-proposals = Le vote s’ouvre une fois les propositions recueillies.
vote-deadline-is-time = Date limite : { $time }.
vote-you-can-change-your = Vous pouvez modifier votre vote jusqu’à la clôture. Tous les bulletins sont ensuite publiés, sans les noms.
vote-vote-is-closed = Le vote est clos.
vote-voting-opens-when-facilitator = Le vote s’ouvrira quand l’animateur le lancera. Cette page se mettra à jour d’elle-même.
vote-this-vote-is-by = Ce vote se fait par lien de vote personnel. Si vous en avez reçu un, ouvrez-le pour voter.
vote-you-can-read-and = Ici, vous pouvez lire et proposer. Pour voter, demandez un lien de vote personnel à l’animateur.
vote-shuffled = Aléatoire
vote-my-votes-first = Mes choix d’abord
vote-order = Ordre
vote-nothing-to-vote-on = Rien n’est encore soumis au vote
vote-proposals-appear-here-as = Les propositions s’affichent ici à mesure qu’elles arrivent.
vote-make-proposal = Faire une proposition
vote-refunded =
    Un animateur a retiré une proposition à laquelle vous aviez donné { $votes } voix. Vous avez récupéré { $credits ->
        [one] { $credits } crédit
       *[other] { $credits } crédits
    }.
vote-restored-named =
    Un animateur a rétabli « { $text } », avec { $votes ->
        [1] votre voix
        [one] { $votes } voix
       *[other] vos { $votes } voix
    }.
vote-restored =
    Un animateur a rétabli une proposition, avec { $votes ->
        [1] votre voix
        [one] { $votes } voix
       *[other] vos { $votes } voix
    }.
vote-restored-named-in-part = Un animateur a rétabli « { $text } ». Vos crédits ont permis de lui rendre { $back } voix sur { $votes }.
vote-restored-in-part = Un animateur a rétabli une proposition. Vos crédits ont permis de lui rendre { $back } voix sur { $votes }.
vote-ballot-that-you-cast = Le bulletin que vous avez déposé ici a été remplacé sur un autre appareil. Si ce n’était pas vous, prévenez l’animateur, qui peut annuler ce lien.
vote-ballot-was-cast-with = Un bulletin a été déposé avec ce lien sur un autre appareil. Seul cet appareil peut le lire.
vote-replace-that-ballot = Remplacer ce bulletin ?
vote-its-votes-are-dropped = Ses voix seront annulées et vous recommencerez ici. L’autre appareil en sera averti.
vote-replace-it = Le remplacer
vote-vote-here-instead = Voter plutôt ici
vote-your-votes-are-reset = Vos voix sont remises à zéro.
vote-saved = Enregistré
vote-count-waiting = { $count } en attente
vote-your-wallet = Votre budget
vote-left-of-budget-credits =
    { $left ->
        [one] { $left } crédit restant
       *[other] { $left } crédits restants
    } sur { $budget }
vote-reset = Remettre à zéro
