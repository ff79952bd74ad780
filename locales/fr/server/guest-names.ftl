name-guest = Invité
name-new-member = Nouveau membre
name-deleted-account = Compte supprimé
