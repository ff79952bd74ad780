count-decimal = { $whole },{ $fraction }
count-verdict-on = <b>{ $verdict }</b> : { $name }
outcome-abstain = Abstention
costs-unconfirmed = Le vote s’ouvrira quand un animateur aura confirmé le coût de chaque proposition.
money-too-much = Ce montant est trop élevé.
proposal-bad-link = Un lien commence par https:// ou http:// et ne contient pas d’espace.
proposal-bad-picture = Une image est un fichier PNG, JPEG ou WebP de { $kilobytes } ko au plus, sous forme d’adresse data: en base64.
too-many-comments = Une proposition peut avoir au plus { $limit } arguments.
no-comment = Cet argument n’existe pas.
mail-ballot-subject = Votre bulletin : { $title }
mail-ballot-reminder-subject = Rappel pour voter : { $title }
mail-ballot =
    { $hive } vous invite à voter sur « { $title } ». Ce lien n’est qu’à vous, ne le transmettez pas :

    { $url }

    Son numéro est le { $number }. Si quelqu’un d’autre l’a utilisé, donnez ce numéro à l’animateur.
mail-ballot-reminder = Tout le monde reçoit ce rappel, car personne ne sait qui a voté. Si c’est fait, vous n’avez rien d’autre à faire.
