research-research-offer-dismissed = Offre de recherche écartée
research-research-is-ready = La recherche est prête
research-research-did-not-finish = La recherche n’a pas abouti
research-researching = Recherche en cours
research-look-into-this-too = Se renseigner aussi sur ce point ?
research-look-into-this = Se renseigner sur ce point ?
research-started-by-name = Lancée par { $name }
research-wording-brief = Rédaction de la consigne…
research-edited = Modifiée
research-bring-it-back = La rétablir
research-chats-own-words-stand = Les mots de la discussion en tiennent lieu.
research-retry-brief = Relancer la rédaction
research-edit-brief = Modifier la consigne
research-no-web-search-is = Aucune recherche web n’est configurée (WAGGLE_SEARCH) : un agent devrait donc s’en charger.
research-nothing-goes-to-web = Rien n’est envoyé sur le web tant que personne ne la lance.
research-start-research = Lancer la recherche
research-dismiss = Écarter
research-said-since = Dit depuis :
research-add-to-brief = Ajouter à la consigne
research-leave-out = Ignorer
research-open-report = Ouvrir le rapport
research-retry-research = Relancer la recherche
research-research-offer = Offre de recherche
research-show-analysis = Afficher l’analyse
research-research = Recherche
research-decision = Décision
research-not-analysed = Non analysé.
research-waiting-to-be-analysed = En attente d’analyse.
research-this-analysis-failed = L’analyse a échoué.
research-no-offer = Pas d’offre :
research-it-made-offer = Il a donné lieu à une offre.
research-it-made-follow-up = Il a donné lieu à une offre complémentaire.
research-it-changed-brief-of = Il a modifié la consigne d’une offre.
research-it-suggested-addition-to = Il a suggéré un ajout à une offre.
research-it-adds-nothing-to = Il n’ajoute rien à une offre antérieure.
research-it-changed-no-thread = Il n’a modifié aucun fil.
research-it-changed-thread = Il a modifié un fil.
research-met = Rempli
research-not-met = Non rempli
research-check-name =
    { $check ->
        [external] externe
        [owned] pris en charge
        [subject_clarity] clarté du sujet
        [source_evidence] appui sur des sources
        [already_answered] déjà traité
       *[research_warranted] recherche justifiée
    }
research-at-least-bound = au moins { $bound }
research-at-most-bound = au plus { $bound }
research-check = Critère
research-score = Score
research-bound = Seuil
research-result = Résultat
research-uncalibrated-scores = scores non calibrés
research-milliseconds = { $ms } ms
research-back-to-room = Retour au salon
research-published-ago-from-this = Publication : { $ago }, d’après cette consigne : { $brief }
research-its-chat-goes-too = Sa discussion disparaîtra aussi, définitivement et pour tout le monde. Il sera retiré des contextes auxquels il a été ajouté.
research-delete-this-report = Supprimer ce rapport ?
research-delete-report = Supprimer le rapport
research-discuss-this-report = Discuter de ce rapport
research-delete-this-report-label = Supprimer ce rapport
research-editor-could-not-be = L’éditeur n’a pas pu être chargé. Vérifiez votre connexion et réessayez.
research-research-brief = Consigne de recherche
research-no-connection-your-edits = Pas de connexion. Vos modifications sont conservées et seront envoyées.
research-opening-editor = Ouverture de l’éditeur…
research-saved-others-see-your = Enregistré. Les autres voient vos modifications en direct.
research-shorten-it-by-count =
    Retirez { $count ->
        [one] { $count } caractère
       *[other] { $count } caractères
    } pour lancer la recherche.
research-brief-was-closed-before = La consigne a été close avant l’arrivée de vos dernières modifications. Voici votre version.
research-turn-research-offers-off = Désactiver les offres de recherche
research-turn-research-offers-on = Activer les offres de recherche
research-how-this-message-was = Comment ce message a été lu
research-what-should-be-looked = Que faut-il rechercher ?
research-only-this-text-goes = Seul ce texte est envoyé au moteur de recherche.
research-waggle-can-offer-to = Waggle peut proposer des recherches pendant vos discussions. Pour cela, démarrez le serveur avec { $setting }.
research-hide-this-hint = Masquer ce conseil
research-deciding-count = À décider : { $count }
research-deciding = À décider
research-what-we-are-deciding = Ce que nous avons à décider
research-close-panel = Fermer le panneau
research-read-from-chat-so = Déduit de la discussion, donc sujet à erreur. Rien n’est décidé tant que personne ne le confirme ici.
research-correct-thread = Corriger le fil
research-decided-by-name = Décidé par { $name }
research-leaning = Tendance
research-sounds-settled = Semble réglé
research-discarded = Abandonné
research-open = Ouvert
research-decide = Décider
research-chosen = Retenue
research-for = Pour
research-against = Contre
research-mark-as-decided = Marquer comme décidé
research-discard = Abandonner
research-reopen = Rouvrir
research-declared = Déclaré
research-correct = Corriger
research-put-to-poll = Soumettre à un sondage
research-option = Option
research-another-option = Autre option
research-empty-option-to-remove = Videz une option pour la supprimer.
