sign-in-create-your-account = Cree su cuenta
sign-in-from-what-group-thinks = De lo que piensa un grupo a una decisión documentada.
sign-in-sign-in = Iniciar sesión
sign-in-welcome-back = Le damos la bienvenida.
sign-in-at-least-8-characters = Al menos 8 caracteres.
sign-in-new-here-ask-hives = ¿Es su primera vez? Pida un enlace de invitación al administrador de una colmena.
sign-in-have-account = ¿Ya tiene cuenta?
sign-in-new-here = ¿Es su primera vez?
sign-in-create-account = Crear una cuenta
sign-in-create-account-label = Crear cuenta
sign-in-forgot-your-password = ¿Olvidó su contraseña?
sign-in-set-up-waggle = Configurar Waggle

sign-in-this-server-sends-no = Este servidor no envía correos. Pida un enlace a quien lo opera: se crea con { $command }.
sign-in-if-that-address-has = Si hay una cuenta con esa dirección, recibirá un enlace. Es válido durante dos horas.
sign-in-send-reset-link = Enviar enlace
sign-in-reset-your-password = Restablezca su contraseña
sign-in-back-to-sign-in = Volver al inicio de sesión
sign-in-choose-new-password = Elija una nueva contraseña
sign-in-your-other-devices-will = Se cerrará la sesión en sus otros dispositivos.
sign-in-save-and-sign-in = Guardar e iniciar sesión
sign-in-ask-for-new-link = Pedir otro enlace

sign-in-continue-with-provider = Continuar con { $provider }
sign-in-provider-did-not-sign = El proveedor no inició su sesión.
sign-in-you-are-not-signed = No ha iniciado sesión
sign-in-back-to-sign-in-label = Volver al inicio de sesión
