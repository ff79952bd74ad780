name-guest = Gość
name-new-member = Nowa osoba
name-deleted-account = Usunięte konto
