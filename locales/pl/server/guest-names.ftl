name-guest = Gość
name-new-member = Nowa osoba
name-deleted-account = Usunięte konto
outcome-yes = Tak
outcome-no = Nie
