name-guest = Gast
name-new-member = Neues Mitglied
name-deleted-account = Gelöschtes Konto
outcome-yes = Ja
outcome-no = Nein
