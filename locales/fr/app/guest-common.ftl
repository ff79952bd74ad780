common-your-account = Votre compte
common-name = Nom
common-password = Mot de passe
common-new-password = Nouveau mot de passe
common-email = E-mail
common-agents = Agents
common-all-tags = Toutes les étiquettes
common-other = Autres
common-all-themes = Tous les thèmes
common-search-proposals = Rechercher une proposition
common-search-responses = Rechercher une contribution
common-nothing-matches = Aucun résultat
common-clear-filters = Effacer les filtres
common-understand = Comprendre
count-responses =
    { $count ->
        [one] { $count } contribution
       *[other] { $count } contributions
    }
common-responses = Contributions
common-new-conversation = Nouvelle conversation
common-ask-your-first-question = Posez votre première question
common-start-conversation = Lancer une conversation
common-invite-people = Inviter des personnes
common-send = Envoyer
common-anonymous = Anonyme
common-edit = Modifier
common-save = Enregistrer
common-hide = Masquer
common-delete = Supprimer
common-proposals = Propositions
common-see-result = Voir le résultat
common-go-to-vote = Aller au vote
common-closed = Terminé
count-proposals =
    { $count ->
        [one] { $count } proposition
       *[other] { $count } propositions
    }
count-participants =
    { $count ->
        [one] { $count } participant
       *[other] { $count } participants
    }
count-voters =
    { $count ->
        [one] { $count } votant
       *[other] { $count } votants
    }
common-you = Vous
count-votes = { $count } voix
count-credits =
    { $count ->
        [one] { $count } crédit
       *[other] { $count } crédits
    }
common-report = Rapport
common-version-and-time = Version { $version } · { $time }
common-print = Imprimer
common-members = Membres
common-this-is-for-facilitators = Réservé aux animateurs
common-theme = Thème
count-groups =
    { $count ->
        [one] { $count } groupe
       *[other] { $count } groupes
    }
common-try-again = Réessayer
count-likes = { $count } j’aime
common-close = Fermer
common-question = Question
common-saving = Enregistrement…
common-your-hives = Vos ruches
common-rooms = Salons
common-inbox = À traiter
common-log = Registre
common-notices = Notifications
common-webhooks = Webhooks
common-cancel = Annuler
count-results =
    { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    }
common-count-new =
    { $count ->
        [one] { $count } nouveauté
       *[other] { $count } nouveautés
    }
