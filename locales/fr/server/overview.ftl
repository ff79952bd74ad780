lead-report = Rapport sur « { $title } »
lead-response-in = Contribution dans { $title }
lead-open-poll = Sondage en cours
lead-reason-in = Un motif dans « { $question } »
lead-message-in = { $author } dans { $room }
lead-message-on = { $author } à propos de « { $question } »
lead-open-question = Question ouverte
lead-closed-question = Question close
lead-waits-for-vote = { $role } attend le vote du groupe
lead-awaiting = En attente : { $role }
lead-replied = { $role } a répondu
lead-asks = { $role } demande
lead-listening =
    À l’écoute · { $count ->
        [one] { $count } contribution
       *[other] { $count } contributions
    }
lead-gathering = Appel à propositions
lead-conversation = Conversation
lead-vote = Vote
lead-room = Salon
lead-member = Membre
lead-poll = Sondage
lead-quadratic-vote = Vote quadratique
lead-voted = { $kind } · vous avez voté
lead-not-voted = { $kind } · vous n’avez pas voté
lead-unread =
    { $count ->
        [one] { $count } message non lu
       *[other] { $count } messages non lus
    }
lead-mentions =
    { $count ->
        [one] { $count } message vous mentionne
       *[other] { $count } messages vous mentionnent
    }
lead-decided = Décision : { $outcome }
lead-superseded = Décision remplacée : { $outcome }
