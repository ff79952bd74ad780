inbox-write = Écrire
inbox-send-answer = Envoyer la réponse
inbox-your-answer = Votre réponse
inbox-your-own-words = Avec vos propres mots
inbox-pick-answer-above-and = Choisissez une réponse ci-dessus : ce texte y sera joint en note. Ou envoyez-le comme réponse.
inbox-answer-with-these-words = Répondre avec ce texte
inbox-recommended = Recommandé
inbox-not-sent = Non envoyé :
inbox-discuss = Discuter
inbox-details = Détails
inbox-discuss-count = Discuter · { $count }
inbox-discussion-count = Discussion · { $count }
inbox-answer = Réponse
inbox-follow-ups = Questions de suivi
inbox-secret-people-spend-credits = Secret. Chacun dépense des crédits, ce qui mesure l’importance qu’il y accorde.
inbox-poll-in-room = Sondage dans un salon
inbox-quick-one-click-each = Rapide. Un clic par personne, dans la discussion.
inbox-put-to-group = Soumettre au groupe
inbox-put-it-to-group = La soumettre au groupe
inbox-poll-needs-room-make = Un sondage nécessite un salon. Créez-en d’abord un sous « Salons ».
inbox-room = Salon
inbox-secret = Secret
inbox-anonymous-with-results-hidden = Anonyme, avec les résultats masqués jusqu’à la clôture.
inbox-people-propose-answers-and = Les participants proposent des réponses, puis choisissent par un vote quadratique.
inbox-how = Méthode
inbox-winner-becomes-answer-and = L’option gagnante devient la réponse, et l’agent est réveillé. En cas d’égalité ou d’absence de votes, la question vous revient.
inbox-start-vote = Lancer le vote
inbox-group-is-voting-answer = Le groupe est en train de voter. Une réponse donnée ici sera prioritaire.
inbox-vote-was-tie-so = Le vote s’est soldé par une égalité : la question vous revient.
inbox-see-count = Voir le décompte
inbox-nobody-voted-so-this = Personne n’a voté : la question vous revient.
inbox-see-vote = Voir le vote
inbox-too-few-voted-so = Trop peu de personnes ont voté : la question vous revient.
inbox-vote-was-deleted-so = Le vote a été supprimé : la question vous revient.
inbox-no-questions-yet = Pas encore de question
inbox-what-your-agents-ask = Les questions de vos agents sont conservées ici, avec leur réponse.
inbox-questions = Questions
inbox-key-move = naviguer
inbox-key-answer = répondre
inbox-key-discuss = discuter
inbox-nothing-waits-for-you = Rien ne vous attend
inbox-when-agent-needs-decision = Quand un agent a besoin d’une décision, sa question s’affiche aussitôt ici.
inbox-connect-agent = Connecter un agent
inbox-dismiss-this-question = Écarter cette question ?
inbox-agent-is-told-that = L’agent sera informé qu’il n’aura pas de réponse. Cela ne vaut pas approbation.
inbox-dismiss = Écarter
inbox-remove-this-questions-text = Supprimer le texte de cette question ?
inbox-its-question-context-options = La question, son contexte, ses options et la réponse écrite disparaîtront définitivement, avec tout vote à son sujet. Si elle est ouverte, elle sera écartée. Si elle a reçu une réponse, le registre indiquera que vous l’avez supprimée.
inbox-remove-text = Supprimer le texte
inbox-more = Plus
inbox-open-as-page = Ouvrir en pleine page
inbox-reassign = Réattribuer
inbox-remove-its-text = Supprimer son texte
inbox-reassign-this-question = Réattribuer cette question
inbox-agent-in-role-that = L’agent ayant le rôle choisi recevra la discussion et la réponse.
inbox-role = Rôle
inbox-your-agents-ask-here = Vos agents posent ici les questions qu’ils ne doivent pas trancher seuls.
inbox-waiting = En attente
inbox-all = Toutes
inbox-awaiting-role = En attente : { $role }
inbox-with-group = Soumise au groupe
inbox-your-turn = À vous
inbox-ended =
    { $how ->
        [dismissed] Écartée
        [withdrawn] Retirée
        [expired] Expirée
       *[answered] Traitée
    }
inbox-one-of-set = fait partie d’une série
inbox-one-of-set-that = fait partie d’une série qui exige toutes les réponses
inbox-expires-time = expiration : { $time }
inbox-asker =
    { $kind ->
        [person] { $name } (personne)
       *[agent] { $name } (agent)
    }
inbox-follows-earlier-question = fait suite à une question antérieure
inbox-away-since = { $role } ne répond pas : dernier contact le { $time }. La question attend le prochain agent ayant ce rôle.
inbox-away-always = { $role } ne répond pas : aucun contact à ce jour. La question attend le prochain agent ayant ce rôle.
inbox-ended-by =
    { $how ->
        [dismissed] Écartée par { $name } le { $time }.
        [withdrawn] Retirée par { $name } le { $time }.
        [expired] Déclarée expirée par { $name } le { $time }.
       *[answered] Réponse donnée par { $name } le { $time }.
    }
inbox-answered-by-group-time = Réponse donnée par le groupe le { $time }.
inbox-ended-at =
    { $how ->
        [dismissed] Écartée le { $time }.
        [withdrawn] Retirée le { $time }.
        [expired] Expirée le { $time }.
       *[answered] Réponse donnée le { $time }.
    }
inbox-agent-has-it = L’agent l’a reçue.
inbox-agent-gets-it-when = L’agent la recevra quand le reste de la série sera réglé.
inbox-agent-has-yet-to = L’agent n’en a pas encore accusé réception.
inbox-name-removed-its-text = { $name } en a supprimé le texte.
inbox-no-answer = Pas de réponse
inbox-this-has-gone-many = Les échanges se prolongent. Envisagez de trancher maintenant, ou de { $moving }.
inbox-moving-to-room = poursuivre dans un salon
inbox-discussion = Discussion
inbox-its-place-stays-and = Une mention à sa place indiquera que vous l’avez supprimé. Cette action est irréversible.
inbox-remove-this-message = Supprimer ce message ?
inbox-remove-message = Supprimer le message
inbox-remove-this-message-label = Supprimer ce message
inbox-removed-by-name = Supprimé par { $name }
inbox-message-to-agent = Message à l’agent
inbox-ask-what-it-means = Demandez des précisions, ou dites ce qui manque.
inbox-message-does-not-answer = Un message ne vaut pas réponse à la question.
