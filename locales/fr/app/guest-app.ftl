app-this-field = Ce champ
app-your-link-or-slip = Votre lien ou votre coupon a été annulé. Demandez-en un autre à l’animateur.
app-waggle-cannot-be-reached = Waggle est injoignable. Vérifiez votre connexion et réessayez.
app-it-could-not-be = L’envoi a échoué pendant toute une journée.
app-servers-answer-could-not = La réponse du serveur est illisible. Essayez de recharger la page.
app-server-answered-with-error = Le serveur a renvoyé l’erreur { $status }. Réessayez dans un instant.
app-not-saved =
    { $what ->
        [answer] Votre réponse n’a pas été enregistrée. { $reason }
        [message] Votre message n’a pas été enregistré. { $reason }
        [proposal] Votre proposition n’a pas été enregistrée. { $reason }
        [vote] Votre vote n’a pas été enregistré. { $reason }
       *[response] Votre contribution n’a pas été enregistrée. { $reason }
    }
app-not-sent-yet-waggle = Pas encore envoyé. Waggle réessaie.
app-sending = Envoi…
app-just-now = à l’instant
app-hours-left = { $hours } h { $minutes } min
app-language = Langue
app-connection-lost-reconnecting = Connexion perdue. Reconnexion…
app-connection-lost-count-change =
    Connexion perdue. { $count ->
        [one] { $count } modification
       *[other] { $count } modifications
    } en attente.
app-count-change-waiting-to =
    { $count ->
        [one] { $count } modification
       *[other] { $count } modifications
    } en attente d’envoi.
app-copied = Copié
app-copy = Copier
app-not-saved-yet = Pas encore enregistré
app-discard-changes = Annuler les modifications
app-choose-another-file = Choisir un autre fichier
app-not-found = Introuvable
app-there-is-nothing-here = Il n’y a rien ici
app-address-may-be-mistyped = L’adresse est peut-être erronée ou périmée.
app-go-to-start = Aller à l’accueil
app-qr-code-of-link = Code QR du lien
app-loading = Chargement
app-this-is-not-open = Vous n’y avez pas accès
app-that-did-not-load = Le chargement a échoué
app-show-more = Afficher plus
app-undo = Annuler
app-dismiss = Fermer
app-between-facts = { " · " }
