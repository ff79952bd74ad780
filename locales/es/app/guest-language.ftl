language-name = Español
language-direction = ltr

start-opening = Abriendo Waggle…
start-failed = Waggle no pudo iniciarse. Revise su conexión y recargue la página, o pruebe con un navegador más reciente.
