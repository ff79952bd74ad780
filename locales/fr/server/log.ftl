outcome-no-votes = Personne n’a voté
outcome-no-quorum = Trop peu de votants pour que le vote soit valable
outcome-tie = Égalité entre { $options }
log-kind-decision = Question d’un agent
log-kind-poll = Sondage
log-kind-thread = Décidé dans un salon
log-kind-vote = Vote
trail-kind-asked = Question
trail-kind-heard = Écoute
trail-kind-researched = Recherche
trail-kind-discussed = Discussion
trail-kind-counted = Décompte
trail-kind-decided = Décision
trail-kind-removed = Suppression
outcome-blanked = (retiré par un animateur)
outcome-removed = Supprimé par { $name }
removed = (supprimé)
outcome-settled = Réglé
outcome-winners = { $winners }
outcome-winners-and-tie = { $winners }, et égalité entre { $tied }
moderation-merged = Fusionnée avec la nº { $number }
trail-removed = { $name } a supprimé cet élément
trail-asked = { $name } a posé la question
trail-message-removed = supprimé par { $name }
trail-vote-removed = { $name } a supprimé un vote à ce sujet
trail-undecided = Ce vote n’a pas tranché la question.
trail-answered = { $name } a répondu
trail-winner = L’option gagnante est devenue la réponse
trail-for = pour « { $option } »
trail-against = contre « { $option } »
trail-stood-on = Le vote s’appuyait sur la version { $version } de son rapport.
trail-in-room = Dans { $room }
trail-confirmed = { $name } a confirmé
trail-heard =
    { $responses ->
        [one] { $responses } contribution
       *[other] { $responses } contributions
    } à « { $title } »
trail-messages =
    { $count ->
        [one] { $count } message
       *[other] { $count } messages
    }
trail-poll =
    Un sondage avec { $voters ->
        [one] { $voters } votant
       *[other] { $voters } votants
    }
trail-vote =
    Un vote quadratique avec { $voters ->
        [one] { $voters } votant
       *[other] { $voters } votants
    }
trail-poll-open = Un sondage encore ouvert
trail-vote-open = Un vote quadratique encore ouvert
record-status = Statut : { $status }
record-date = Date : { $date }
record-kind = Type : { $kind }
record-address = Relevé : <{ $url }>
record-supersedes = Remplace : { $entry }
record-superseded = remplacée par { $entry }
record-removed = supprimée
record-undecided = non tranchée
record-accepted = acceptée
record-rejected = rejetée
record-decided = tranchée
record-outcome = Résultat
record-trail = Historique
record-option = Option
record-votes = Voix
record-anonymous = Anonyme
