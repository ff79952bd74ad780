mail-reset-subject = Réinitialisez votre mot de passe Waggle
mail-reset =
    Choisissez un nouveau mot de passe ici, dans les deux heures :

    { $url }

    Si vous n’avez rien demandé, ignorez ce message. Votre mot de passe reste inchangé.
mail-invitation-subject = { $from } vous invite à rejoindre { $hive }
mail-invitation =
    { $from } vous invite à rejoindre { $hive } sur Waggle. Pour accepter :

    { $url }

    Si vous ne connaissez pas cette personne, ignorez ce message.
mail-an-admin = Un administrateur
