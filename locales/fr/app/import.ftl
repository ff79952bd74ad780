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
import-to-add-attribute-to = Pour ajouter un attribut à un import, choisissez à nouveau son fichier ci-dessus et cochez la colonne.
import-choose-file = Choisir un fichier
import-csv-tsv-or-excel = CSV, TSV ou Excel, ou texte brut avec une contribution par ligne
import-sheet-name = Feuille : { $name }
import-sheet = Feuille
import-tick-each-column-that = Cochez chaque colonne qui contient des contributions. Un attribut, comme le quartier ou la tranche d’âge, permet de ventiler les thèmes.
import-column = Colonne
import-attribute = Attribut
import-read-header-as-responses = Lire { $header } comme contributions
import-keep-header-as-attribute = Garder { $header } comme attribut
import-that-file-is-over = Ce fichier dépasse la limite de { $megabytes } Mo.
import-tick-column-that-holds = Cochez la colonne qui contient les contributions.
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
import-and-count-more =
    Et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }.
import-row-row-reason = Ligne { $row } : { $reason }
import-responses-found =
    { $count ->
        [one] { $count } contribution trouvée
       *[other] { $count } contributions trouvées
    }, de { $people ->
        [one] { $people } personne
       *[other] { $people } personnes
    }.
import-first-responses = Les premières contributions
