mail-reset-subject = Restablezca su contraseña de Waggle
mail-reset =
    Elija aquí una nueva contraseña, en un plazo de dos horas:

    { $url }

    Si no lo solicitó, ignore este mensaje. Su contraseña no cambiará.
mail-invitation-subject = { $from } le invita a { $hive }
mail-invitation =
    { $from } le invita a { $hive } en Waggle. Únase aquí:

    { $url }

    Si no conoce a esta persona, ignore este mensaje.
mail-an-admin = Un administrador
