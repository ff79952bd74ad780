
## Names that the server gives. Each is stored once, in the language of the person who caused it.

name-guest = Guest
name-new-member = New member
name-deleted-account = Deleted account
