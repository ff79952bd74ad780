name-guest = Gast
name-new-member = Neues Mitglied
name-deleted-account = Gelöschtes Konto
