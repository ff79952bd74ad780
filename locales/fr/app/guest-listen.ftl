listen-your-proposal = Votre proposition
listen-what-should-we-do = Que faudrait-il faire ? Une proposition à la fois.
listen-propose = Proposer
listen-your-response = Votre contribution
listen-what-do-you-think = Qu’en pensez-vous ? Une idée à la fois.
listen-sent-others-see-it = Envoyé. Les autres verront votre texte dès qu’un animateur l’aura approuvé.
listen-sent-thank-you = Envoyé. Merci.
listen-length-of-limit-characters =
    { $length ->
        [one] { $length } caractère
       *[other] { $length } caractères
    } sur { $limit }. Il est plus facile de se prononcer sur une seule idée : pensez à envoyer ce texte en plusieurs fois.
listen-tag-optional = Étiquette (facultatif)
listen-liked = Vous aimez
listen-like = J’aime
listen-already-proposed-duplicate-splits = Déjà proposé ? Un doublon disperse les voix.
listen-others-said-something-similar = D’autres ont exprimé une idée proche
listen-hide-from-everyone = Masquer pour tout le monde
listen-merge-duplicate = Fusionner un doublon
listen-your-text = Votre texte
listen-it-can-be-changed = Il reste modifiable tant que personne n’a donné d’avis ni voté.
listen-hidden = Texte masqué.
listen-reason-optional = Motif (facultatif)
listen-moderation-log-keeps-it = L’historique de modération le conserve, avec votre nom.
listen-merged = Fusion effectuée.
listen-keep-this-one = Garder celle-ci
listen-search-for-proposal-that = Recherchez la proposition à garder.
listen-this-proposal-is-hidden = Cette proposition sera masquée, et ses « j’aime » iront à celle que vous gardez.
listen-find-proposal-to-keep = Trouver la proposition à garder
listen-delete-this =
    { $kind ->
        [proposal] Supprimer cette proposition ?
       *[response] Supprimer cette contribution ?
    }
listen-it-is-gone-for = Elle disparaîtra définitivement, avec ses « j’aime » et ses avis. Les crédits dépensés seront rendus aux votants.
listen-more-actions = Autres actions
listen-merge-into-another = Fusionner avec une autre
listen-see-what-was-said = Voir ce qui a été dit
listen-this-conversation-is-closed = Cette conversation est close.
listen-proposals-are-in-and = Les propositions sont recueillies et le vote est ouvert.
listen-responses-are-in = Les contributions sont recueillies.
listen-say-which-you-agree = Dites lesquelles vous approuvez
listen-nothing-to-read-here = Rien à lire pour l’instant
listen-none-yet =
    { $kind ->
        [proposal] Pas encore de proposition
       *[response] Pas encore de contribution
    }
listen-write-first-one-what = Écrivez la première. Celles des autres s’afficheront ici dès leur envoi.
listen-nobody-wrote-one-while = Personne n’en a écrit pendant que la conversation était ouverte.
listen-share-link = Partager un lien
listen-translations = Traductions
