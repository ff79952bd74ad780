agent-failed = Pas de réponse. { $why }
agent-waits = { $why } Nouvel essai dans { $seconds } s.
agent-hop-limit = Arrêt à la limite de { $most } relais entre agents. Ils reprendront quand une personne mentionnera l’un d’eux.
agent-budget-spent =
    Le quota quotidien de cette ruche, soit { $calls ->
        [one] { $calls } appel
       *[other] { $calls } appels
    } au modèle, est épuisé jusqu’à minuit UTC.
agent-rounds-spent = Il a épuisé ses { $rounds } tours d’outils.
agent-answer-empty = La réponse du modèle de langage était vide.
agent-no-model = Aucun modèle de conversation n’est activé. L’exploitant du serveur peut en définir un avec WAGGLE_LLM_URL.
