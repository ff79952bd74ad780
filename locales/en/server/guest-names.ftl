
## Names that the server gives.

name-guest = Guest
name-new-member = New member
name-deleted-account = Deleted account
outcome-yes = Yes
outcome-no = No
