mail-reset-subject = Ihr Waggle-Passwort zurücksetzen
mail-reset =
    Hier können Sie innerhalb von zwei Stunden ein neues Passwort wählen:

    { $url }

    Falls Sie das nicht angefordert haben, ignorieren Sie diese Nachricht. Ihr Passwort bleibt unverändert.
mail-invitation-subject = { $from } lädt Sie zu „{ $hive }“ ein
mail-invitation =
    { $from } lädt Sie zu „{ $hive }“ auf Waggle ein. Hier können Sie beitreten:

    { $url }

    Falls Sie die Person nicht kennen, ignorieren Sie diese Nachricht.
mail-an-admin = Ein Admin
