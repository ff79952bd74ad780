publish-this-is-a-draft = Ceci est un brouillon. Seuls les animateurs le voient tant que vous ne l’avez pas partagé.
publish-edit-draft = Modifier le brouillon
publish-back-to-report = Revenir au rapport
publish-foreword = Avant-propos
publish-foreword-hint = Il ouvre le rapport avec vos mots, et n’est pas masqué. Les nouvelles versions le conservent.
publish-save = Enregistrer
publish-saved = Enregistré dans le brouillon
publish-sections = Sections, réponses et citations
publish-sections-hint = Ouvrez un thème pour y répondre ou changer ses citations. Décochez une section pour la retirer ; le rapport le signale. Les chiffres ne se modifient pas.
publish-answer = Notre réponse
publish-answer-hint = Ce que vous avez fait ou ferez à ce sujet, ou pourquoi non.
publish-answered = Avec réponse
publish-stray-answer = Le thème de cette réponse n’existe plus dans cette version : elle n’y figure pas. Copiez-la sous un autre.
publish-discard-answer = Supprimer cette réponse
publish-swap = Remplacer
publish-drop-quote = Retirer
publish-add-quote = Ajouter une citation
publish-choose-quote = Choisir une citation
publish-use-quote = Citer ceci
publish-sharing-ends-draft = Relisez ce qui va sortir. Une fois la version { $version } partagée, dans la conversation ou par lien public, seuls ses masques pourront encore changer.
publish-personal-details = Données personnelles
publish-share-inside = Partager dans la conversation
publish-shared = Les membres et les invités peuvent lire le rapport
publish-word-file = Fichier Word
publish-html-file = Fichier HTML
publish-looking = Recherche des données personnelles. La première fois, un modèle de 260 Mo est téléchargé.
publish-without-model = Le modèle qui repère les noms n’est pas disponible. Plus de mots que nécessaire sont masqués, et des noms peuvent échapper : relisez chaque texte.
publish-tap-a-word = Les mots surlignés ne sortent pas. Pour masquer ou démasquer un mot, choisissez Modifier, puis le mot.
publish-texts-to-show = Textes à afficher
publish-all-texts = Tous les textes ({ $count })
publish-masked-texts = Avec masques ({ $count })
publish-texts-that-go-out = Textes qui sortent
publish-show-more = Afficher plus
publish-response-number = Nº { $number }
publish-name-or-label = Un titre ou un libellé
publish-change-masks = Modifier
publish-done = Terminé
publish-reset-masks = Revenir aux masques trouvés
publish-kind =
    { $kind ->
        [name] nom
        [email] e-mail
        [phone] téléphone
        [postcode] code postal
        [address] adresse
        [id] identifiant
       *[other] masqué
    }
