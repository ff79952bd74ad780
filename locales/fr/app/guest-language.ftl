language-name = Français
language-direction = ltr
start-opening = Ouverture de Waggle…
start-failed = Waggle n’a pas pu démarrer. Vérifiez votre connexion et rechargez la page, ou essayez un navigateur plus récent.
