moderation-vote-is-closed-so = Le vote est clos : seul le texte sera effacé. Les voix restent comptées.
moderation-its-voters-get-their = Ses votants récupéreront leurs crédits et en seront informés. Si vous la rétablissez, chaque voix reviendra si son votant a encore assez de crédits.
moderation-moderation = Modération
moderation-waiting = En attente
moderation-visible = Visibles
moderation-hidden = Masquées
moderation-history = Historique
moderation-name-approved-this = { $name } a approuvé ce texte
moderation-name-hid-this = { $name } a masqué ce texte
moderation-name-restored-this = { $name } a rétabli ce texte
moderation-name-requeued-this = { $name } a remis ce texte en attente
moderation-name-merged-this = { $name } a fusionné ce texte
moderation-name-deleted-this = { $name } a supprimé ce texte
moderation-deleted-account = Un compte supprimé
moderation-text-is-gone = Le texte n’existe plus.
moderation-reason-reason = Motif : { $reason }
moderation-nothing-on-record = Historique vide
moderation-who-approved-hid-or = Qui a approuvé, masqué ou rétabli quoi, et pourquoi : tout est conservé ici.
moderation-text-that-you-had = Un texte que vous aviez coché a été modifié. Il est décoché pour que vous le relisiez.
moderation-hide-proposals =
    Masquer { $count ->
        [one] { $count } proposition
       *[other] { $count } propositions
    } ?
moderation-hid =
    { $kind ->
        [proposal] { $count ->
            [one] { $count } proposition masquée
           *[other] { $count } propositions masquées
        }.
       *[response] { $count ->
            [one] { $count } contribution masquée
           *[other] { $count } contributions masquées
        }.
    }
moderation-approved =
    { $kind ->
        [proposal] { $count ->
            [one] { $count } proposition approuvée
           *[other] { $count } propositions approuvées
        }.
       *[response] { $count ->
            [one] { $count } contribution approuvée
           *[other] { $count } contributions approuvées
        }.
    }
moderation-restored =
    { $kind ->
        [proposal] { $count ->
            [one] { $count } proposition rétablie
           *[other] { $count } propositions rétablies
        }.
       *[response] { $count ->
            [one] { $count } contribution rétablie
           *[other] { $count } contributions rétablies
        }.
    }
moderation-moderation-queue = File de modération
moderation-key-restore = rétablir
moderation-key-approve = approuver
moderation-search-this-list = Rechercher dans cette liste
moderation-key-next = suivant
moderation-key-previous = précédent
moderation-key-select = sélectionner
moderation-shift-x = Maj X
moderation-key-select-all = tout sélectionner
moderation-key-hide = masquer
moderation-restore = Rétablir
moderation-restore-selected = Rétablir la sélection
moderation-approve = Approuver
moderation-approve-selected = Approuver la sélection
moderation-hide-selected = Masquer la sélection
moderation-select-all = Tout sélectionner
moderation-count-selected =
    { $count ->
        [one] { $count } sélectionnée
       *[other] { $count } sélectionnées
    }
moderation-reason-for-hiding = Motif du masquage
moderation-try-fewer-words = Essayez avec moins de mots.
moderation-nothing-is-waiting = Rien n’est en attente
moderation-what-people-write-appears = Les textes s’affichent ici dès leur envoi.
moderation-what-people-write-shows = Les textes sont publiés immédiatement. Les paramètres permettent de les soumettre à approbation.
moderation-nothing-is-visible = Rien n’est visible
moderation-what-everyone-can-see = Ce que tout le monde peut voir figure ici.
moderation-nothing-is-hidden = Rien n’est masqué
moderation-what-you-hide-is = Ce que vous masquez est conservé ici et peut être rétabli.
