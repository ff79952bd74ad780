file-too-many-participants = Le fichier dépasse la limite de { $limit } participants.
file-too-many-statements = Le fichier dépasse la limite de { $limit } affirmations.
file-too-many-votes = Le fichier dépasse la limite de { $limit } votes.
file-too-many-responses = Le fichier dépasse la limite de { $limit } contributions.
file-too-many-columns = Le fichier dépasse la limite de { $limit } colonnes.
ballot-row-incomplete = Il manque à la ligne { $row } son reçu (receipt) ou son response_id.
ballot-row-bad-votes = À la ligne { $row }, le nombre de voix est négatif ou n’est pas entier.
ballot-row-repeats = La ligne { $row } mentionne une deuxième fois une proposition sur le même bulletin.
file-no-response = Il n’y a aucune contribution sous { $columns }.
file-no-response-because = Il n’y a aucune contribution sous { $columns }. Ligne { $row } : { $reason }
ballot-row-uncountable = La ligne { $row } ne peut pas être comptée. { $reason }
file-no-such-column = Le fichier n’a pas de colonne « { $header } ». Il contient { $columns }.
file-column-unclear = La colonne des contributions n’a pas pu être déterminée. Choisissez parmi { $candidates }.
file-no-such-encoding = « { $name } » n’est pas un encodage connu. Indiquez par exemple utf-8, utf-16le ou windows-1250.
file-no-such-separator = `separator` vaut `comma`, `semicolon`, `tab`, `bar`, `none` ou un signe de ponctuation.
file-no-such-row = La ligne { $row } ne peut pas être l’en-tête : elle est vide ou trop basse.
file-header-rows = Un en-tête occupe de 1 à { $limit } lignes.
import-not-a-row = `{ $name }` doit être un nombre entier, 0 ou plus.
import-role-once = Une seule colonne peut être `{ $role }`.
file-more-names =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
polis-no-statement = Le fichier des commentaires ne contient aucune affirmation.
polis-in-file = Dans le fichier « { $field } » : { $sentence }
polis-id-repeated = La ligne { $row } a le même « comment-id » qu’une ligne précédente.
polis-bad-timestamp = Le « timestamp » de la ligne { $row } n’est pas un nombre.
polis-no-voter = La ligne { $row } n’indique pas qui a voté.
polis-importance = C’est le fichier participant-importance.csv de Polis, qui ne contient pas de votes. Envoyez votes.csv ou participants-votes.csv.
polis-bad-vote = La ligne { $number } contient le vote « { $vote } ». Un vote vaut 1, 0 ou -1.
import-attribute-count = Un import conserve au plus { $limit } attributs.
file-no-rows = Le fichier a un en-tête, mais aucune ligne en dessous.
polis-bad-moderated = À la ligne { $row }, « moderated » vaut « { $value } ». Il doit valoir 1, 0 ou -1, qui signifie masqué.
import-attribute-too-long = À la ligne { $number }, « { $header } » dépasse { $limit } caractères. Un attribut est un libellé court.
file-is-markup = Ce fichier est au format { $kind }. Envoyez un fichier CSV, TSV, XLSX, XLS, ODS ou en texte brut.
file-text-damaged = Le fichier a été lu en { $name }, mais la ligne { $line } est endommagée ou dans un autre encodage. Indiquez l’encodage, ou réenregistrez-le en UTF-8.
file-unknown-format = Ce n’est pas un fichier CSV, TSV, XLSX, XLS, ODS ou en texte brut. S’il s’agit de texte en UTF-16, indiquez l’encodage.
file-too-large = Un import ne peut pas dépasser { $megabytes } Mo ; pour un classeur, c’est la taille décompressée qui compte.
file-quote-unclosed = Le guillemet ouvert à la ligne { $line } n’est jamais fermé. Fermez-le ou retirez-le.
workbook-damaged = Ce fichier n’est pas un classeur, ou il est endommagé ou protégé par mot de passe. Réenregistrez-le en .xlsx ou en CSV, sans mot de passe.
workbook-too-many-cells = Le classeur couvre plus de { $limit } cellules, la limite pour .xls et .ods. Enregistrez-le en .xlsx ou en CSV.
workbook-sheet-unclear = La feuille des contributions n’a pas pu être déterminée. Choisissez parmi { $sheets }.
workbook-no-such-sheet = Le classeur n’a pas de feuille « { $name } ». Il contient { $sheets }.
workbook-empty = Le classeur est vide.
file-empty = Le fichier est vide.
file-wrong-kind = Ce n’est pas { $kind } : il n’a pas de colonne « { $name } ».
file-kind-ballots = un fichier ballots.csv
file-kind-comments = le fichier comments.csv de Polis
file-kind-votes = le fichier votes.csv ou participants-votes.csv de Polis
file-kind-vote-table = le fichier participants-votes.csv de Polis
skipped-blank = La contribution est vide.
skipped-too-long = La contribution dépasse { $limit } caractères.
skipped-merged = Sa contribution est une cellule fusionnée, lue à sa première ligne.
skipped-other-label = Elle n’est pas étiquetée comme une réponse.
skipped-other-question = Elle répond à une question qui n’a pas été choisie.
skipped-error-cell = La cellule contient l’erreur de tableur { $cell }.
skipped-and-more =
    { $reason } Plus loin, { $count ->
        [one] { $count } autre ligne a aussi été écartée
       *[other] { $count } autres lignes ont aussi été écartées
    }.
skipped-no-statement = Son affirmation ne figure pas parmi les commentaires.
skipped-lost-votes =
    { $count ->
        [one] { $count } vote porte
       *[other] { $count } votes portent
    } sur des affirmations qui ne figurent pas parmi les commentaires.
skipped-header = Elle a été lue comme l’en-tête.
skipped-header-part = Elle fait partie de l’en-tête.
skipped-title = Elle se trouve au-dessus du tableau, comme un titre.
skipped-too-wide = Elle compte plus de cellules que les { $width } de l’en-tête. Mettez entre guillemets le texte qui contient le séparateur.
skipped-header-again = Elle répète l’en-tête.
skipped-totals = C’est une ligne de totaux.
skipped-code-fence = Elle ferme un bloc de code.
import-ids-conflict =
    « { $header } » ne permet pas de distinguer les personnes : à la ligne { $row }, « { $id } » a une deuxième valeur pour « { $column } ». Chaque ligne compte donc pour une personne, soit { $people ->
        [one] { $people } personne
       *[other] { $people } personnes
    }.
import-ids-hold =
    Les lignes ayant la même valeur pour « { $header } » viennent d’une même personne, soit { $people ->
        [one] { $people } personne
       *[other] { $people } personnes
    }.
import-votes-replaced =
    { $count ->
        [one] { $count } vote a été remplacé
       *[other] { $count } votes ont été remplacés
    } par un vote ultérieur de la même personne.
import-unknown-tags =
    { $count ->
        [one] { $count } ligne a été importée sans étiquette, car la sienne
       *[other] { $count } lignes ont été importées sans étiquette, car la leur
    } est inconnue : « { $tag } » à la ligne { $row }.
import-encoding-guessed = Le texte a été lu en { $name }. Si des lettres semblent incorrectes, indiquez un autre encodage.
import-placeholders =
    { $count ->
        [one] { $count } réponse, « { $example } », compte comme vide.
       *[other] { $count } réponses comme « { $example } » comptent comme vides.
    }
import-meta-statements =
    { $count ->
        [one] { $count } affirmation est marquée « is-meta » et n’influe sur aucun groupe.
       *[other] { $count } affirmations sont marquées « is-meta » et n’influent sur aucun groupe.
    }
import-one-sheet = Seule la feuille « { $best } » a été lue, et non { $others }.
import-needs-understand = Seule une conversation « Comprendre » accepte les imports.
import-repeated = Ce fichier a déjà été importé, avec les mêmes colonnes. Pour ajouter ses contributions une seconde fois, envoyez `again=true`.
polis-repeated = Cet export a déjà été importé, sous le titre « { $title } ». Pour l’importer une seconde fois, envoyez `again=true`.
import-seen-before = Ce fichier a déjà été importé, avec les mêmes colonnes.
import-differs = Ce fichier a déjà été importé, mais avec ces colonnes il donne d’autres contributions ou un autre nombre de personnes. Annulez l’import précédent, puis importez-le.
import-too-slow = L’import a pris trop de temps, et rien n’a été enregistré.
upload-too-slow = Le fichier a mis plus de 15 minutes à arriver, et rien n’a été enregistré.
upload-field-unknown = `{ $field }` n’est pas un champ multipart connu ici. Valeurs acceptées : `{ $known }`.
upload-several-files = `{ $field }` contient plusieurs fichiers. Envoyez-en un à la fois.
upload-missing = Envoyez un fichier dans le champ multipart `{ $field }`.
upload-unreadable = Le corps multipart est illisible.
import-polis-title = Import depuis Polis
