facilitate-added =
    { $kind ->
        [proposal] { $count ->
            [one] { $count } proposition ajoutée
           *[other] { $count } propositions ajoutées
        }.
       *[response] { $count ->
            [one] { $count } contribution ajoutée
           *[other] { $count } contributions ajoutées
        }.
    }
facilitate-paste-list = Coller une liste
facilitate-one-on-each-line = Une par ligne
facilitate-bullets-and-numbers-at = Les puces et les numéros en début de ligne sont ignorés.
facilitate-add-all = Tout ajouter
facilitate-take-proposals-again = Rouvrir les propositions
facilitate-take-responses-again = Rouvrir les contributions
facilitate-end-proposals = Clore les propositions
facilitate-start-vote = Lancer le vote
facilitate-take-only-feedback = Ne recueillir que des avis
facilitate-close-vote = Clore le vote
facilitate-close-conversation = Clore la conversation
facilitate-close-vote-question = Clore le vote ?
facilitate-nobody-can-vote-after = Plus personne ne pourra voter, et tout le monde verra le résultat. Un vote clos ne peut pas être rouvert.
facilitate-close-and-count = Clore et dépouiller
facilitate-close-with-waiting =
    { $count ->
        [one] { $count } proposition attend
       *[other] { $count } propositions attendent
    } encore une approbation. Clore le vote ?
facilitate-what-waits-will-never = Ce qui est en attente ne sera jamais soumis au vote, car un vote clos ne peut pas être rouvert. Vous le trouverez sous « Modérer ».
facilitate-go-on-with-waiting =
    { $count ->
        [one] { $count } proposition attend
       *[other] { $count } propositions attendent
    } encore une approbation. Continuer ?
facilitate-what-waits-is-not = Ce qui est en attente n’est soumis au vote qu’une fois approuvé sous « Modérer ».
facilitate-go-on-without = Continuer quand même
facilitate-nothing-here-yet = Rien pour l’instant
facilitate-what-you-write-appears = Ce que vous écrivez s’affiche ici, regroupé par thème.
facilitate-closes-in = Clôture dans
facilitate-full-screen = Plein écran
facilitate-leave = Quitter
facilitate-taking-part = Participants
facilitate-voters = Votants
facilitate-latest-texts = Derniers textes
facilitate-you-can-vote-there = Vous pouvez aussi y voter.
facilitate-to-vote-scan-your = Pour voter, scannez votre propre coupon.
facilitate-members-vote-with-their = Les membres votent avec leur compte.
facilitate-voting-takes-personal-slip = Pour voter, il faut un coupon personnel, qui n’a pas encore été distribué.
facilitate-scan-to-take-part = Scannez pour participer.
facilitate-how-will-people-vote = Comment les participants voteront-ils ?
facilitate-guest-link-lets-people = Un lien invité permet de lire et de proposer. Pour que chacun ne vote qu’une fois, distribuez aussi des { $slips }.
facilitate-personal-ballot-slips = coupons de vote personnels
facilitate-archive-or-delete = Archiver ou supprimer
facilitate-archived-conversation-leaves-list = Une conversation archivée quitte la liste, n’accepte plus rien et peut être désarchivée.
facilitate-bring-back = Désarchiver
facilitate-archive = Archiver
facilitate-its-proposals-ballots-reports = Ses propositions, bulletins, rapports et liens disparaîtront définitivement. Le registre indiquera que vous l’avez supprimée.
facilitate-all-that-was-written = Tous ses textes et ses votes disparaîtront définitivement, avec ses rapports et ses liens.
facilitate-delete-title = Supprimer « { $title } » ?
facilitate-delete-conversation = Supprimer la conversation
facilitate-conversation-is-deleted = La conversation est supprimée.
facilitate-at-once = Tout de suite
facilitate-people-vote-while-proposals = On vote pendant que les propositions arrivent encore.
facilitate-when-you-start-vote = Quand vous lancez le vote
facilitate-everyone-votes-on-same = Tout le monde vote sur la même liste définitive.
facilitate-and-guests-whose-link = Et les invités dont le lien permet de voter.
facilitate-ballot-links-only = Liens de vote uniquement
facilitate-one-wallet-for-each = Un budget pour chaque lien personnel que vous distribuez.
facilitate-after-close = Après la clôture
facilitate-until-then-nobody-sees = D’ici là, personne ne voit le décompte, pas même vous.
facilitate-live = En direct
facilitate-counts-that-move-can = Le moment où un décompte change peut révéler un vote.
facilitate-number-of-winners-must = Le nombre de propositions retenues doit être un nombre entier.
facilitate-quorum-must-be-whole = Le quorum doit être un nombre entier.
facilitate-voting-opens = Ouverture du vote
facilitate-who-votes = Qui vote
facilitate-results-show = Affichage des résultats
facilitate-winners = Propositions retenues
facilitate-how-many-proposals-win = Combien de propositions l’emportent.
facilitate-quorum-optional = Quorum (facultatif)
facilitate-how-many-voters-it = Nombre de votants requis.
facilitate-deadline-optional = Date limite (facultatif)
facilitate-it-closes-by-itself = La clôture est alors automatique. L’heure est celle de votre fuseau.
facilitate-imports = Imports
facilitate-add-responses-from-file = Ajoutez des contributions depuis un fichier, ou annulez un import.
facilitate-manage-imports = Gérer les imports
facilitate-phase = Phase
facilitate-details = Détails
facilitate-exports = Exports
facilitate-hidden-responses-are-in = Aucun ne contient les contributions masquées. Le rapport se trouve dans l’onglet « Résultat ».
facilitate-people-can-make-proposals = On peut faire des propositions, et voter si les règles le permettent tout de suite.
facilitate-people-can-respond-and = On peut contribuer, et donner son avis sur les autres contributions.
facilitate-people-can-vote-no = On peut voter. Aucune proposition n’est acceptée.
facilitate-people-can-agree-or = On peut donner son avis. Aucune contribution n’est acceptée.
facilitate-vote-is-closed-it = Le vote est clos. Il est désormais consigné et ne changera plus.
facilitate-conversation-is-closed-it = La conversation est close. Elle peut être rouverte.
facilitate-saved = Enregistré.
facilitate-approve-before-showing = Approuver avant publication
facilitate-what-people-write-waits = Les textes restent dans la file de modération jusqu’à ce qu’un animateur les approuve.
facilitate-save-details = Enregistrer les détails
facilitate-rules-of-vote = Règles du vote
facilitate-voters-see-them-they = Les votants les voient. Elles sont figées dès le premier vote.
facilitate-someone-has-voted-so = Quelqu’un a voté : les règles sont donc figées.
facilitate-save-rules = Enregistrer les règles
facilitate-every-response-with-its = Chaque contribution, avec son étiquette, son thème et ses avis.
facilitate-each-participants-opinion-group = Le groupe d’opinion de chaque participant et sa position sur la carte, sous pseudonyme.
facilitate-every-ballot-by-its = Chaque bulletin avec son reçu, pour un recomptage.
facilitate-language-translated = { $name } (traduit)
facilitate-translate-into = Traduire en
facilitate-languages = Langues
facilitate-each-reader-sees-title = Chacun voit le titre et la description dans sa langue, si vous les fournissez.
facilitate-that-of-its-responses = Celle des contributions
facilitate-language-found = Celle des contributions : { $name }
facilitate-conversations-language = Langue de la conversation
facilitate-translated-title = Titre traduit
facilitate-translated-description = Description traduite
facilitate-empty-both-to-remove = Videz les deux champs pour supprimer la traduction.
facilitate-save-translation = Enregistrer la traduction
facilitate-translation = Traduction
facilitate-readers-of-that-language = Les lecteurs de cette langue la voient à la place de l’original. Videz le champ pour la supprimer.
facilitate-in-conversations-language-name = Dans la langue de la conversation : { $name }
facilitate-language-of-next-report = Langue du prochain rapport
