file-too-many-participants = Die Datei enthält mehr als die erlaubten { $limit } Teilnehmenden.
file-too-many-statements = Die Datei enthält mehr als die erlaubten { $limit } Aussagen.
file-too-many-votes = Die Datei enthält mehr als die erlaubten { $limit } Stimmen.
file-too-many-responses = Die Datei enthält mehr als die erlaubten { $limit } Beiträge.
file-too-many-columns = Die Datei enthält mehr als die erlaubten { $limit } Spalten.
ballot-row-incomplete = In Zeile { $row } fehlt receipt oder response_id.
ballot-row-bad-votes = In Zeile { $row } ist die Stimmenzahl negativ oder keine ganze Zahl.
ballot-row-repeats = Zeile { $row } nennt einen Vorschlag zum zweiten Mal auf demselben Stimmzettel.
file-no-response = Unter { $columns } steht kein Beitrag.
file-no-response-because = Unter { $columns } steht kein Beitrag. Zeile { $row }: { $reason }
ballot-row-uncountable = Zeile { $row } kann nicht gezählt werden. { $reason }
file-no-such-column = Die Datei hat keine Spalte „{ $header }“. Vorhanden: { $columns }.
file-column-unclear = Es ist unklar, welche Spalte die Beiträge enthält. Zur Wahl stehen: { $candidates }.
file-no-such-encoding = „{ $name }“ ist keine bekannte Kodierung. Geben Sie etwa utf-8, utf-16le oder windows-1250 an.
file-no-such-separator = `separator` ist `comma`, `semicolon`, `tab`, `bar`, `none` oder ein Satzzeichen.
file-no-such-row = Zeile { $row } kann nicht die Kopfzeile sein: Sie ist leer oder steht zu weit unten.
file-header-rows = Ein Tabellenkopf umfasst 1 bis { $limit } Zeilen.
import-not-a-row = `{ $name }` muss eine ganze Zahl ab 0 sein.
import-role-once = Nur eine Spalte kann `{ $role }` sein.
file-more-names = { $count } weitere
polis-no-statement = Die Kommentardatei enthält keine Aussage.
polis-in-file =
    { $field ->
        [comments] In der Kommentardatei
        [votes] In der Stimmendatei
       *[other] In der Datei { $field }
    }: { $sentence }
polis-id-repeated = Zeile { $row } hat dieselbe „comment-id“ wie eine frühere Zeile.
polis-bad-timestamp = Der „timestamp“ in Zeile { $row } ist keine Zahl.
polis-no-voter = In Zeile { $row } fehlt, wer abgestimmt hat.
polis-importance = Das ist participant-importance.csv von Polis, die keine Stimmen enthält. Senden Sie votes.csv oder participants-votes.csv.
polis-bad-vote = Zeile { $number } enthält die Stimme „{ $vote }“. Eine Stimme ist 1, 0 oder -1.
import-attribute-count = Ein Import übernimmt höchstens { $limit } Merkmale.
file-no-rows = Die Datei hat eine Kopfzeile, aber keine Zeilen darunter.
polis-bad-moderated = In Zeile { $row } hat „moderated“ den Wert „{ $value }“. Erlaubt sind 1, 0 und -1 (ausgeblendet).
import-attribute-too-long = In Zeile { $number } hat „{ $header }“ mehr als { $limit } Zeichen. Ein Merkmal ist eine kurze Bezeichnung.
file-is-markup = Das ist { $kind }. Senden Sie eine CSV-, TSV-, XLSX-, XLS-, ODS- oder reine Textdatei.
file-text-damaged = Die Datei wurde als { $name } gelesen, aber Zeile { $line } ist beschädigt oder anders kodiert. Stellen Sie die Kodierung ein oder speichern Sie die Datei erneut als UTF-8.
file-unknown-format = Das ist keine CSV-, TSV-, XLSX-, XLS-, ODS- oder reine Textdatei. Falls es Text in UTF-16 ist, stellen Sie die Kodierung ein.
file-too-large = Ein Import darf höchstens { $megabytes } MB umfassen. Bei Arbeitsmappen zählt die entpackte Größe.
file-quote-unclosed = Das Anführungszeichen in Zeile { $line } wird nie geschlossen. Schließen oder entfernen Sie es.
workbook-damaged = Diese Datei ist keine Arbeitsmappe, ist beschädigt oder hat ein Passwort. Speichern Sie sie ohne Passwort als .xlsx oder CSV.
workbook-too-many-cells = Die Arbeitsmappe umfasst mehr als { $limit } Zellen, die Grenze für .xls und .ods. Speichern Sie sie als .xlsx oder CSV.
workbook-sheet-unclear = Es ist unklar, welches Tabellenblatt die Beiträge enthält. Zur Wahl stehen: { $sheets }.
workbook-no-such-sheet = Die Arbeitsmappe hat kein Tabellenblatt „{ $name }“. Vorhanden: { $sheets }.
workbook-empty = Die Arbeitsmappe ist leer.
file-empty = Die Datei ist leer.
file-wrong-kind = Das ist nicht { $kind }: Die Spalte „{ $name }“ fehlt.
file-kind-ballots = die Datei ballots.csv
file-kind-comments = die Polis-Datei comments.csv
file-kind-votes = die Polis-Datei votes.csv oder participants-votes.csv
file-kind-vote-table = die Polis-Datei participants-votes.csv
skipped-blank = Der Beitrag ist leer.
skipped-too-long = Der Beitrag hat mehr als { $limit } Zeichen.
skipped-merged = Ihr Beitrag ist eine verbundene Zelle, die in ihrer ersten Zeile gelesen wurde.
skipped-other-label = Sie ist nicht als Antwort gekennzeichnet.
skipped-other-question = Sie beantwortet eine Frage, die nicht gewählt wurde.
skipped-error-cell = Die Zelle enthält den Tabellenfehler { $cell }.
skipped-and-more =
    { $reason } { $count ->
        [one] { $count } spätere Zeile wurde
       *[other] { $count } spätere Zeilen wurden
    } ebenfalls ausgelassen.
skipped-no-statement = Die zugehörige Aussage fehlt in den Kommentaren.
skipped-lost-votes =
    { $count ->
        [one] { $count } Stimme gilt
       *[other] { $count } Stimmen gelten
    } Aussagen, die in den Kommentaren fehlen.
skipped-header = Sie wurde als Kopfzeile gelesen.
skipped-header-part = Sie gehört zur Kopfzeile.
skipped-title = Sie steht wie ein Titel über der Tabelle.
skipped-too-wide = Sie hat mehr Zellen als die { $width } der Kopfzeile. Setzen Sie Text, der das Trennzeichen enthält, in Anführungszeichen.
skipped-header-again = Sie wiederholt die Kopfzeile.
skipped-totals = Sie ist eine Summenzeile.
skipped-code-fence = Sie schließt einen Codeblock.
import-ids-conflict =
    „{ $header }“ unterscheidet die Personen nicht: In Zeile { $row } hat „{ $id }“ einen zweiten Wert für „{ $column }“. Daher zählt jede Zeile als Person: { $people ->
        [one] { $people } Person
       *[other] { $people } Personen
    }.
import-ids-hold =
    Zeilen mit demselben Wert für „{ $header }“ stammen von einer Person: { $people ->
        [one] { $people } Person
       *[other] { $people } Personen
    }.
import-votes-replaced =
    { $count ->
        [one] { $count } Stimme wurde
       *[other] { $count } Stimmen wurden
    } durch eine spätere derselben Person ersetzt.
import-unknown-tags =
    { $count ->
        [one] { $count } Zeile wurde
       *[other] { $count } Zeilen wurden
    } ohne Kategorie importiert, weil die angegebene unbekannt ist: „{ $tag }“ in Zeile { $row }.
import-encoding-guessed = Der Text wurde als { $name } gelesen. Falls Buchstaben falsch aussehen, stellen Sie eine andere Kodierung ein.
import-placeholders =
    { $count ->
        [one] { $count } Antwort, „{ $example }“, gilt als leer.
       *[other] { $count } Antworten wie „{ $example }“ gelten als leer.
    }
import-meta-statements =
    { $count ->
        [one] { $count } Aussage ist als „is-meta“ markiert und prägt keine Gruppe.
       *[other] { $count } Aussagen sind als „is-meta“ markiert und prägen keine Gruppe.
    }
import-one-sheet = Nur das Tabellenblatt „{ $best }“ wurde gelesen, nicht { $others }.
import-needs-understand = Importe sind nur in einem Meinungsdialog („Verstehen“) möglich.
import-repeated = Diese Datei wurde mit denselben Spalten bereits importiert. Um ihre Beiträge doppelt hinzuzufügen, senden Sie `again=true`.
polis-repeated = Dieser Export wurde bereits als „{ $title }“ importiert. Um ihn ein zweites Mal zu importieren, senden Sie `again=true`.
import-seen-before = Diese Datei wurde mit denselben Spalten bereits importiert.
import-differs = Diese Datei wurde bereits importiert, ergibt mit diesen Spalten aber andere Beiträge oder eine andere Personenzahl. Machen Sie den früheren Import rückgängig und importieren Sie sie dann.
import-too-slow = Der Import hat zu lange gedauert. Es wurde nichts gespeichert.
upload-too-slow = Das Hochladen hat über 15 Minuten gedauert. Es wurde nichts gespeichert.
upload-field-unknown = `{ $field }` ist hier kein bekanntes Multipart-Feld. Erwartet wird `{ $known }`.
upload-several-files = `{ $field }` enthält mehrere Dateien. Senden Sie jede einzeln.
upload-missing = Senden Sie eine Datei im Multipart-Feld `{ $field }`.
upload-unreadable = Der Multipart-Body ist nicht lesbar.
import-polis-title = Aus Polis importiert
