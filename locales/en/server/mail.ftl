
## Email. Keep each address on a line of its own.

mail-reset-subject = Reset your Waggle password
mail-reset =
    Choose a new password here, within two hours:

    { $url }

    If you did not ask for this, ignore it. Your password stays as it is.
mail-invitation-subject = { $from } invites you to { $hive }
mail-invitation =
    { $from } invites you to { $hive } on Waggle. Join here:

    { $url }

    If you do not know them, ignore this.
mail-an-admin = An admin
