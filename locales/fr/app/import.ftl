import-added-attributes-to-earlier = Ajout à l’import précédent : { $attributes }.
import-imported =
    { $count ->
        [one] { $count } contribution importée
       *[other] { $count } contributions importées
    }.
import-imported-some-hidden =
    { $count ->
        [one] { $count } contribution importée
       *[other] { $count } contributions importées
    }, dont { $hidden ->
        [one] { $hidden } masquée
       *[other] { $hidden } masquées
    }.
import-this-conversation-takes-no = Cette conversation n’accepte plus de contributions. Vous pouvez la rouvrir dans ses paramètres.
import-nothing-is-stored-until = Rien n’est enregistré avant que vous appuyiez sur « Importer », et un import peut être annulé.
import-import-it-again = Importer à nouveau
import-import = Importer
import-remove-responses =
    { $count ->
        [one] Retirer { $count } contribution ?
       *[other] Retirer ces { $count } contributions ?
    }
import-their-likes-and-feedback = Leurs « j’aime » et leurs avis disparaîtront avec elles, et les thèmes redeviendront ce qu’ils étaient. Vous pourrez réimporter le fichier.
import-undo-import = Annuler l’import
import-file = Un fichier
import-undo = Annuler
import-none-yet = Aucun pour l’instant.
import-earlier-imports = Imports précédents
import-to-add-attribute-to = Pour y ajouter un attribut, choisissez à nouveau son fichier ci-dessus et faites de la colonne un attribut.
import-choose-file = Choisir un fichier
import-csv-tsv-or-excel = CSV, TSV, Excel ou LibreOffice, ou texte brut avec une contribution par ligne
import-sheet = Feuille
import-attribute = Attribut
import-read-header-as-responses = Lire { $header } comme contributions
import-that-file-is-over = Ce fichier dépasse la limite de { $megabytes } Mo.
import-tick-column-that-holds = Choisissez la colonne qui contient les contributions.
import-sheet-is-not-clear = Plusieurs feuilles pourraient contenir les contributions. Choisissez-en une.
import-columns-with-responses = Colonnes pouvant contenir des contributions
import-read-from = Lu dans : { $columns }
import-rows-listed =
    { $count ->
        [one] Ligne { $rows }
       *[other] Lignes { $rows }
    }
import-more-rows = { $count } de plus
import-count-rows =
    { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }
import-it-is-not-clear = La colonne des contributions n’a pas pu être déterminée. Cochez-en une ou plusieurs.
import-these-responses-were-imported = Ces contributions ont déjà été importées. Elles restent telles quelles et reçoivent en plus : { $attributes }.
import-count-of-them-in =
    { $count ->
        [one] { $count } d’entre elles sera masquée
       *[other] { $count } d’entre elles seront masquées
    }, comme dans le fichier.
import-count-row-left-out =
    { $count ->
        [one] { $count } ligne écartée
       *[other] { $count } lignes écartées
    }
import-responses-found =
    { $count ->
        [one] { $count } contribution trouvée
       *[other] { $count } contributions trouvées
    }, de { $people ->
        [one] { $people } personne
       *[other] { $people } personnes
    }.
import-first-responses = Les premières contributions
import-header-row = En-tête
import-header-rows = Lignes d’en-tête
import-separator = Séparateur
import-encoding = Encodage
import-automatic = Automatique
import-found = Détecté dans le fichier
import-set-by-you = Choisir vous-même
import-choose-sheet = Choisir une feuille
import-no-header = Pas d’en-tête
import-row-number = Ligne { $row }
import-comma = Virgule
import-semicolon = Point-virgule
import-tab = Tabulation
import-bar = Barre verticale
import-no-separator = Aucun
import-first-rows = Les premières lignes du fichier
import-set-each-role = Indiquez le rôle de chaque colonne. Un attribut, comme le quartier ou la tranche d’âge, permet de ventiler les thèmes.
import-row = Ligne
import-role-of = Rôle de { $header }
import-role-person = Identifiant de la personne
import-role-row-id = Identifiant de la ligne
import-role-tag = Étiquette
import-role-anonymous = Anonyme ou non
import-role-moderated = Masqué si -1
import-role-ignored = Non importé
import-polis-seen-before = Cet export a déjà été importé :
