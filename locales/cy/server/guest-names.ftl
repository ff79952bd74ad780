name-guest = Gwestai
name-new-member = Aelod newydd
name-deleted-account = Cyfrif wedi’i ddileu
outcome-yes = Ie
outcome-no = Na
