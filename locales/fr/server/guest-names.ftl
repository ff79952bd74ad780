name-guest = Invité
name-new-member = Nouveau membre
name-deleted-account = Compte supprimé
outcome-yes = Oui
outcome-no = Non
