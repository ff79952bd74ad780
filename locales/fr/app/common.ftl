common-revoke = Révoquer
common-done = Terminé
common-add = Ajouter
common-import-file = Importer un fichier
common-waiting = en attente
common-create-guest-link = Créer un lien invité
common-revoke-this-link = Révoquer ce lien ?
common-revoke-link = Révoquer le lien
common-title = Titre
common-description-optional = Description (facultatif)
count-guests =
    { $count ->
        [one] { $count } invité
       *[other] { $count } invités
    }
common-back = Retour
common-rename = Renommer
common-agent = Agent
common-delete-name = Supprimer « { $name } » ?
common-quoted = « { $text } »
common-delete-webhook = Supprimer le webhook
common-yes = Oui
common-no = Non
common-quadratic-vote = Vote quadratique
common-blocking = Bloquante
common-unread = à lire
common-retry = Réessayer
common-poll-statistics = Statistiques des sondages
count-messages =
    { $count ->
        [one] { $count } message
       *[other] { $count } messages
    }
count-attempts =
    { $count ->
        [one] { $count } tentative
       *[other] { $count } tentatives
    }
