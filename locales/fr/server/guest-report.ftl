report-share = { $part } sur { $whole } ({ $percent })
report-tally = { $agree } d’accord, { $pass } sans avis, { $disagree } pas d’accord
report-split =
    { $agree } d’accord, { $disagree } pas d’accord ({ $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    })
report-dateline = Version { $version } · { $date }
report-contents = Sommaire du rapport
report-citation = nº { $number }
report-agree = D’accord
report-pass = Sans avis
report-disagree = Pas d’accord
report-too-few-votes = trop peu de votes
report-small-sample = petit échantillon
report-too-few-to-judge =
    { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    }, trop peu pour conclure
report-everyone = Ensemble
report-note = Remarque :
report-more-responses =
    { $count ->
        [one] { $count } autre contribution
       *[other] { $count } autres contributions
    }
report-map = Carte des personnes ayant voté, avec une couleur par groupe
report-text-removed = Ce texte a été retiré ou modifié après la rédaction du rapport.
report-quote-removed = [retiré]
report-name-removed = [nom retiré]
report-table-removed = Un tableau figurait ici ; il a disparu avec l’annulation de son import.
report-by-model = Rédigé par un modèle de langage. Ses chiffres et ses références ont été vérifiés.
report-theme = « { $name } »
report-theme-sized = « { $name } » ({ $size })
report-figure-people =
    { $count ->
        [one] personne
       *[other] personnes
    }
report-figure-responses =
    { $count ->
        [one] contribution
       *[other] contributions
    }
report-figure-votes =
    { $count ->
        [one] vote
       *[other] votes
    }
report-figure-themes =
    { $count ->
        [one] thème
       *[other] thèmes
    }
report-figure-voters =
    { $count ->
        [one] votant
       *[other] votants
    }
report-figure-proposals =
    { $count ->
        [one] proposition
       *[other] propositions
    }
report-consultation = Rapport de consultation
report-findings = Principaux constats
report-who = Qui a participé
report-themes = Les sujets soulevés
report-compared = Qui a soulevé quoi
report-common = Points d’accord
report-divides = Ce qui divise
report-groups = Groupes d’opinion
report-next = Ce qu’il reste à décider
report-method = Comment ce rapport a été établi
report-evidence = Les contributions
report-column-question = Question
report-column-kind = Type de contribution
report-column-responses = Contributions
report-column-people = Personnes
report-column-theme = Thème
report-column-theme-by = Thème, par { $attribute }
report-other = Autres
report-all-responses = Toutes les contributions
report-all-others = Tous les autres
report-no-value = Non renseigné
report-tagged =
    { $tag ->
        [need] Classées comme besoin
        [data] Classées comme donnée
        [want] Classées comme souhait
        [problem] Classées comme problème
        [risk] Classées comme risque
        [proposal] Classées comme proposition
       *[other] Classées comme { $tag }
    }
report-few-people =
    L’échantillon est petit. Il reflète les propos de { $people ->
        [one] { $people } personne
       *[other] { $people } personnes
    }, et un seul avis de plus pourrait en modifier toutes les proportions.
report-nobody = Personne n’a encore contribué.
report-turnout =
    { $people ->
        [one] { $people } personne a
       *[other] { $people } personnes ont
    } déposé <a>{ $responses ->
        [one] { $responses } contribution
       *[other] { $responses } contributions
    }</a>.
report-turnout-with-votes =
    { $people ->
        [one] { $people } personne a
       *[other] { $people } personnes ont
    } participé, avec <a>{ $responses ->
        [one] { $responses } contribution
       *[other] { $responses } contributions
    }</a> et { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    }.
report-no-votes = Personne n’a voté sur les contributions : ce rapport montre donc les sujets soulevés, et non à quel point chaque opinion est partagée.
report-none-judged = Aucune contribution n’a reçu assez de votes pour conclure : ce rapport montre donc les sujets soulevés, et non à quel point chaque opinion est partagée.
report-no-common-ground = Aucune affirmation ne constitue encore un <a>point d’accord</a>.
report-common-ground =
    { $count ->
        [one] { $count } affirmation constitue un <a>point d’accord</a>. Parmi les personnes qui se sont prononcées, { $share } sont d’accord : { $quote }
       *[other] { $count } affirmations constituent des <a>points d’accord</a>. Parmi les personnes qui se sont prononcées sur la plus consensuelle, { $share } sont d’accord : { $quote }
    }
report-no-division = Aucune affirmation ayant reçu assez de votes ne divise.
report-division =
    { $count ->
        [one] { $count } affirmation <a>divise</a>. Elle recueille { $agree } d’avis favorables et { $disagree } d’avis défavorables : { $quote }
       *[other] { $count } affirmations <a>divisent</a>. La plus clivante recueille { $agree } d’avis favorables et { $disagree } d’avis défavorables : { $quote }
    }
report-group-sizes =
    D’après leurs votes, les participants forment <a>{ $count ->
        [one] { $count } groupe
       *[other] { $count } groupes
    } d’opinion</a>, de { $sizes } personnes.
report-sides = Sur cette affirmation, les avis favorables sont au nombre de { $sides }.
report-side = { $share } dans le { $group }
report-writers =
    { $writers ->
        [one] { $writers } personne a
       *[other] { $writers } personnes ont
    } rédigé { $responses ->
        [one] { $responses } contribution
       *[other] les { $responses } contributions
    } de ce rapport.
report-writers-and-voters =
    { $writers ->
        [one] { $writers } personne a
       *[other] { $writers } personnes ont
    } rédigé { $responses ->
        [one] { $responses } contribution
       *[other] les { $responses } contributions
    } de ce rapport, et { $voters ->
        [one] { $voters } personne a
       *[other] { $voters } personnes ont
    } exprimé { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    } (d’accord, pas d’accord ou sans avis).
report-all-imported = Les contributions ont été importées d’un fichier.
report-some-imported =
    Parmi les contributions, { $count ->
        [one] { $count } provient
       *[other] { $count } proviennent
    } d’un fichier.
report-left-out = Les chiffres ne tiennent pas compte de ce qui suit : { $items }.
report-left-out-hidden =
    { $count ->
        [one] { $count } contribution masquée
       *[other] { $count } contributions masquées
    } par la modération
report-left-out-pending =
    { $count ->
        [one] { $count } contribution
       *[other] { $count } contributions
    } en attente d’approbation
report-left-out-blank =
    { $count ->
        [one] { $count } réponse vide dans un fichier
       *[other] { $count } réponses vides dans des fichiers
    }
report-left-out-unreadable =
    { $count ->
        [one] { $count } réponse importée trop longue ou illisible
       *[other] { $count } réponses importées trop longues ou illisibles
    }
report-self-selected = Ces constats décrivent les personnes qui ont participé ; elles peuvent différer de celles qui ne l’ont pas fait.
report-figures-kept = Les chiffres par { $attribute } sont ceux de la version { $version }. Trop peu de contributions ont changé depuis pour que de nouveaux chiffres préservent l’anonymat de leurs auteurs.
report-themes-lead =
    Les contributions se répartissent en { $count ->
        [one] { $count } thème
       *[other] { $count } thèmes
    }. La taille d’un thème indique à quelle fréquence il a été soulevé, et non combien de personnes sont d’accord.
report-no-themes = Les contributions ne forment pas encore de thèmes : les premières sont donc citées dans leur ordre d’arrivée.
report-theme-common =
    Parmi elles, { $common ->
        [one] { $common } constitue un point d’accord
       *[other] { $common } constituent des points d’accord
    }.
report-theme-dividing =
    Parmi elles, { $dividing ->
        [one] { $dividing } divise
       *[other] { $dividing } divisent
    }.
report-theme-both =
    Parmi elles, { $common ->
        [one] { $common } constitue un point d’accord
       *[other] { $common } constituent des points d’accord
    } et { $dividing ->
        [one] { $dividing } divise
       *[other] { $dividing } divisent
    }.
report-between-topics = { " ; " }
report-clearest = Voici les plus nettes, à raison de deux au plus par sujet.
report-none-agreed =
    Sur { $judged ->
        [one] { $judged } affirmation
       *[other] { $judged } affirmations
    } ayant reçu assez de votes, aucune n’est approuvée à { $percent } ou plus.
report-agreed =
    Sur { $judged ->
        [one] { $judged } affirmation
       *[other] { $judged } affirmations
    } ayant reçu assez de votes, { $agreed ->
        [one] { $agreed } est approuvée
       *[other] { $agreed } sont approuvées
    } à { $percent } ou plus.
report-none-in-every-group = Un point d’accord exige aussi une majorité dans chaque groupe d’opinion, ce qui n’est le cas d’aucune.
report-in-every-group = Un point d’accord exige aussi une majorité dans chaque groupe d’opinion, ce qui est le cas pour { $count } d’entre elles.
report-rejected =
    On peut aussi s’accorder contre une idée : { $count ->
        [one] { $count } affirmation est rejetée
       *[other] { $count } affirmations sont rejetées
    } à { $percent } ou plus.
report-opposed =
    Sur { $count ->
        [one] { $count } affirmation
       *[other] { $count } affirmations
    }, les groupes d’opinion s’opposent.
report-even =
    Sur { $count ->
        [one] { $count } affirmation
       *[other] { $count } affirmations
    }, les avis sont partagés presque à égalité.
report-more-even =
    Sur { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }, les avis sont partagés presque à égalité.
report-groups-lead =
    Les personnes ayant voté de façon semblable sont regroupées, d’après leurs seuls votes. Sur { $voters ->
        [one] { $voters } personne
       *[other] { $voters } personnes
    } ayant voté, { $placed ->
        [one] { $placed } a exprimé assez de votes pour être classée
       *[other] { $placed } ont exprimé assez de votes pour être classées
    }.
report-group-size =
    { $people ->
        [one] { $people } personne
       *[other] { $people } personnes
    }, soit { $percent } des personnes classées.
report-group-too-small = Ce groupe est trop petit pour que ses votes soient présentés.
report-group-weak = Aucune affirmation ne le distingue nettement. Celle-ci s’en approche le plus, mais l’indice est faible.
report-group-apart = Voici les votes qui le distinguent le plus.
report-group-agrees = D’accord dans ce groupe : { $share }
report-group-disagrees = Pas d’accord dans ce groupe : { $share }
report-group-agrees-against = D’accord dans ce groupe : { $share }, contre { $others } chez les autres
report-group-disagrees-against = Pas d’accord dans ce groupe : { $share }, contre { $others } chez les autres
report-map-caption = Chaque point est une personne. Plus deux points sont proches, plus leurs votes se ressemblent.
report-map-sample = Une personne sur { $step } est représentée.
report-next-act = <b>Faut-il agir, et comment,</b> sur ce que la plupart approuvent :
report-next-hear = <b>Comment entendre les deux camps</b> avant de trancher ce qui divise :
report-method-counted = Tous les chiffres ont été calculés par un logiciel, et chaque citation reprend les mots mêmes d’une personne.
report-method-statements = Une contribution sur laquelle on vote est appelée affirmation. Il lui faut { $needed } votes pour être évaluée ; en dessous de { $small }, elle porte la mention « petit échantillon ». Les proportions portent sur tous ses votes, y compris les « sans avis ».
report-method-thresholds = Une affirmation est approuvée à partir de { $percent }. Elle divise lorsque 40 % à 60 % sont d’accord et qu’au moins 35 % ne le sont pas, ou lorsqu’un groupe est pour, un autre contre, et que leurs taux d’accord diffèrent de { $points } points.
report-method-groups = Les groupes d’opinion suivent la méthode publiée de Polis. Aucun vote n’est présenté pour moins de 3 personnes d’un groupe.
report-evidence-lead = Les contributions citées dans le rapport, par numéro.
report-evidence-unlisted = L’export de la conversation en contient { $count } de plus.
report-decision = Relevé de décision
report-interim = Rapport intermédiaire de vote
report-outcome = Résultat
report-proposals = Les propositions
report-ranking = Le classement
report-background = Le problème à l’origine du vote
report-vote-method = Déroulement du vote
report-column-proposal = Proposition
report-column-votes = Voix
report-column-voters = Votants
report-open-hidden = Le vote est encore ouvert, et ses résultats restent masqués jusqu’à la clôture.
report-open = Le vote est encore ouvert. Ces chiffres peuvent évoluer, et rien n’est encore retenu.
report-no-quorum = Rien n’a été retenu, car trop peu de personnes ont voté.
report-nothing-backed = Rien n’a été retenu, car aucune proposition n’a reçu de voix.
report-chosen =
    <b>Retenue</b>, avec { $votes } voix de { $voters ->
        [one] { $voters } votant
       *[other] { $voters } votants
    } : { $quote }
report-tie =
    <b>Égalité</b> pour { $places ->
        [one] { $places } place gagnante
       *[other] { $places } places gagnantes
    }, avec { $votes } voix chacune. Le décompte ne les départage pas : { $quotes }
report-vote-turnout = Participation, parmi les personnes qui pouvaient voter : { $share }.
report-vote-turnout-so-far = Participation à ce stade, parmi les personnes qui peuvent voter : { $share }.
report-voted =
    { $count ->
        [one] { $count } personne a voté.
       *[other] { $count } personnes ont voté.
    }
report-quorum-met = Le quorum de { $quorum } a été atteint.
report-quorum-missed = Le quorum de { $quorum } n’a pas été atteint.
report-quorum-not-yet = Le quorum de { $quorum } n’est pas encore atteint.
report-margin = La proposition retenue devance de { $margin } voix la suivante, qui en compte { $votes } : { $quote }
report-last-margin = La dernière proposition retenue devance de { $margin } voix la suivante, qui en compte { $votes } : { $quote }
report-broadest =
    Le soutien le plus large, avec { $voters ->
        [one] { $voters } votant
       *[other] { $voters } votants
    } contre { $first } pour la proposition arrivée en tête, est allé à { $quote }
report-rank-chosen = { $rank } Retenue
report-rank-tied = { $rank } À égalité
report-votes-and-credits =
    { $votes } voix ({ $credits ->
        [one] { $credits } crédit
       *[other] { $credits } crédits
    })
report-ranking-lead = Les voix montrent la force du soutien à une proposition et déterminent son rang. Les votants sont les personnes qui lui ont donné au moins une voix.
report-follows = Ce vote fait suite au rapport { $title } (version { $version }, { $date }), dont voici les constats :
report-members-voted = Les membres pouvaient voter, ainsi que les invités dont le lien le permettait.
report-ballot-holders-voted = Seuls les titulaires d’un lien de vote personnel pouvaient voter.
report-credits = Chaque votant disposait de { $budget } crédits. Une voix pour une proposition coûtait 1 crédit, deux voix 4 et trois voix 9 : une conviction forte pèse donc davantage, à un prix croissant.
report-places =
    Les règles prévoyaient { $places ->
        [one] { $places } place gagnante
       *[other] { $places } places gagnantes
    }, selon le nombre de voix. Les propositions à égalité de voix partagent le même rang.
report-closed-on = Le vote a été clos le { $date } (UTC). Les bulletins sont secrets. Toute personne qui pouvait voter peut tous les télécharger, retrouver le sien grâce à son reçu et les recompter.
report-check-numbers = deux trois quatre cinq six sept huit neuf dix onze douze
report-check-quantities = treize quatorze quinze seize vingt vingts trente quarante cinquante soixante septante huitante nonante cent cents mille million millions milliard milliards dizaine dizaines douzaine douzaines quinzaine vingtaine trentaine quarantaine cinquantaine soixantaine centaine centaines millier milliers moitié demi demie tiers quart quarts cinquième cinquièmes dixième dixièmes double triple
report-check-percent = pour cent/pourcent/pourcents
