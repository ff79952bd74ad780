conversation-facilitator-deleted-it-with = Un animateur l’a supprimée, avec tous ses textes et ses votes.
conversation-this-conversation-was-deleted = Cette conversation a été supprimée
conversation-facilitator-did-not-approve =
    { $kind ->
        [proposal] Un animateur n’a pas approuvé votre proposition.
       *[response] Un animateur n’a pas approuvé votre contribution.
    }
conversation-filter-by-tag = Filtrer par étiquette
conversation-filter-by-theme = Filtrer par thème
conversation-try-fewer-words-or = Essayez avec moins de mots ou un autre filtre.
conversation-this-conversation-is-archived = Cette conversation est archivée. Elle reste lisible, mais rien ne peut y être ajouté.
conversation-conversation = Conversation
conversation-listen = Écouter
conversation-vote = Voter
conversation-result = Résultat
conversation-closes-in-countdown = Clôture dans { $countdown }
conversation-show-less = Réduire
conversation-read-more = Lire la suite
conversation-whose-slip-is-this = À qui est ce coupon ?
conversation-someone-is-already-taking = Quelqu’un participe déjà sur cet appareil. Chaque personne dispose d’un seul bulletin.
conversation-mine-i-am-same = À moi : je suis la même personne
conversation-someone-elses = À quelqu’un d’autre
conversation-you-vote-with-your = Ici, vous votez avec votre compte : ce coupon reste donc inutilisé.
conversation-use-my-account = Utiliser mon compte
conversation-personal-ballot = Bulletin personnel
conversation-guest = Invité
conversation-none-is-archived-conversations = Aucune n’est archivée. Une conversation s’archive depuis ses paramètres.
conversation-conversations = Conversations
conversation-show-archived = Archivées
conversation-decide = Décider
conversation-gather-what-people-think = Recueillez les points de vue et découvrez-en les thèmes. Puis soumettez des propositions au vote.
conversation-voting = Vote en cours
conversation-feedback-only = Avis uniquement
conversation-taking-proposals = Appel à propositions
conversation-open = En cours
conversation-answers-that-came-from = Les réponses issues d’un fichier sont comptées, mais les invités ne les voient pas.
conversation-tag-name =
    { $tag ->
        [need] Besoin
        [data] Donnée
        [want] Souhait
        [problem] Problème
        [risk] Risque
       *[proposal] Proposition
    }
conversation-you-anonymously = Vous, anonymement
conversation-waiting-for-approval = En attente d’approbation
conversation-edited = modifiée
conversation-linked-report = Rapport associé
conversation-report-version-version-date = Rapport · version { $version } · { $date }
conversation-read-report = Lire le rapport
conversation-facilitator = Animation
conversation-share = Partager
conversation-present = Projeter
conversation-moderate = Modérer
conversation-settings = Paramètres
conversation-only-this-conversations-creator = Seuls la personne qui a créé cette conversation et les administrateurs de la ruche peuvent ouvrir d’autres pages que ses onglets.
conversation-translated-by-facilitator = Traduit par un animateur. Voir l’original
conversation-translated-by-machine-which = Traduction automatique, qui peut comporter des erreurs
conversation-translate = Traduire
