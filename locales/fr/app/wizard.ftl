wizard-gather-what-people-think = Recueillez les points de vue, dégagez les thèmes et repérez les points d’accord.
wizard-decide = Décider
wizard-gather-proposals-and-choose = Recueillez des propositions et départagez-les par un vote.
wizard-step-1-of-2 = Étape 1 sur 2 : de quoi s’agit-il ?
wizard-type = Type
wizard-question-works-best-what = Le mieux est de poser une question : « Que faut-il changer dans la Grand-Rue ? »
wizard-continue = Continuer
wizard-import-from-polis = Importer depuis Polis
wizard-start-from-file = Partir d’un fichier ?
wizard-step-2-of-2 = Étape 2 sur 2 : importez les contributions dont vous disposez déjà, issues d’une enquête ou d’une consultation.
wizard-create-and-import = Créer et importer
wizard-continue-without-file = Continuer sans fichier
wizard-build-on-report = S’appuyer sur un rapport ?
wizard-step-2-of-2-people = Étape 2 sur 2 : les participants voient le rapport à côté du champ de proposition.
wizard-rules-and-deadline = Règles et date limite
wizard-create-with-this-report = Créer avec ce rapport
wizard-continue-without-report = Continuer sans rapport
wizard-polis-imported =
    Import terminé : { $statements ->
        [one] { $statements } affirmation
       *[other] { $statements } affirmations
    }, et { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    } de { $people ->
        [one] { $people } participant
       *[other] { $people } participants
    }.
wizard-polis-left-out =
    { $count ->
        [one] { $count } ligne écartée
       *[other] { $count } lignes écartées
    }. Ligne { $row } : { $reason }
wizard-importing = Import en cours…
wizard-import = Importer
wizard-statements-and-votes-of = Les affirmations et les votes d’un export Polis deviennent une conversation « Comprendre ».
wizard-title-optional = Titre (facultatif)
wizard-statements = Affirmations
wizard-votes = Votes
wizard-votes-csv-or-participants = votes.csv ou participants-votes.csv
wizard-start-with-common-ground = Reprendre les points d’accord comme propositions
wizard-part-of-total-agreed = { $part } sur { $total } d’accord
wizard-this-hive-has-no = Cette ruche n’a pas encore de rapport. Une conversation « Comprendre » permet d’en créer un dans son onglet « Résultat ».
wizard-version = Version
