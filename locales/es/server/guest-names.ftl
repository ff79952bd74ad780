name-guest = Invitado
name-new-member = Nuevo miembro
name-deleted-account = Cuenta eliminada
outcome-yes = Sí
outcome-no = No
