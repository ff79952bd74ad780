import-added-attributes-to-earlier = Zum früheren Import hinzugefügt: { $attributes }.
import-imported =
    { $count ->
        [one] { $count } Beitrag
       *[other] { $count } Beiträge
    } importiert.
import-imported-some-hidden =
    { $count ->
        [one] { $count } Beitrag
       *[other] { $count } Beiträge
    } importiert, davon { $hidden } ausgeblendet.
import-this-conversation-takes-no = Dieser Dialog nimmt derzeit keine Beiträge an. In den Einstellungen lässt er sich wieder öffnen.
import-nothing-is-stored-until = Gespeichert wird erst, wenn Sie „Importieren“ wählen. Ein Import lässt sich rückgängig machen.
import-import-it-again = Erneut importieren
import-import = Importieren
import-remove-responses =
    { $count ->
        [one] Diesen Beitrag entfernen?
       *[other] Diese { $count } Beiträge entfernen?
    }
import-their-likes-and-feedback = Auch die „Gefällt mir“-Angaben und Bewertungen dazu werden entfernt, und die Themen kehren zum früheren Stand zurück. Sie können die Datei erneut importieren.
import-undo-import = Import rückgängig machen
import-file = Eine Datei
import-undo = Rückgängig
import-none-yet = Noch keine.
import-earlier-imports = Frühere Importe
import-to-add-attribute-to = Um ein Merkmal zu ergänzen, wählen Sie die Datei oben noch einmal und machen Sie die Spalte zum Merkmal.
import-choose-file = Datei wählen
import-csv-tsv-or-excel = CSV, TSV, Excel, LibreOffice oder reiner Text mit einem Beitrag pro Zeile
import-sheet = Tabellenblatt
import-attribute = Merkmal
import-read-header-as-responses = „{ $header }“ als Beiträge lesen
import-that-file-is-over = Die Datei ist größer als die erlaubten { $megabytes } MB.
import-tick-column-that-holds = Wählen Sie die Spalte mit den Beiträgen.
import-sheet-is-not-clear = Mehr als ein Tabellenblatt könnte die Beiträge enthalten. Wählen Sie eines.
import-columns-with-responses = Spalten, die Beiträge enthalten könnten
import-read-from = Gelesen aus: { $columns }
import-rows-listed =
    { $count ->
        [one] Zeile { $rows }
       *[other] Zeilen { $rows }
    }
import-more-rows = { $count } weitere
import-count-rows =
    { $count ->
        [one] { $count } Zeile
       *[other] { $count } Zeilen
    }
import-it-is-not-clear = Es ist unklar, welche Spalte die Beiträge enthält. Kreuzen Sie eine oder mehrere an.
import-these-responses-were-imported = Diese Beiträge wurden bereits importiert. Sie bleiben unverändert und werden ergänzt um: { $attributes }.
import-count-of-them-in =
    { $count ->
        [one] { $count } davon wird
       *[other] { $count } davon werden
    } ausgeblendet importiert, wie in der Datei vermerkt.
import-count-row-left-out =
    { $count ->
        [one] { $count } Zeile
       *[other] { $count } Zeilen
    } ausgelassen
import-responses-found =
    { $count ->
        [one] { $count } Beitrag
       *[other] { $count } Beiträge
    } von { $people ->
        [one] { $people } Person
       *[other] { $people } Personen
    } gefunden.
import-first-responses = Die ersten Beiträge
import-header-row = Kopfzeile
import-header-rows = Zeilen im Tabellenkopf
import-separator = Trennzeichen
import-encoding = Kodierung
import-automatic = Automatisch
import-found = In der Datei erkannt
import-set-by-you = Selbst festlegen
import-choose-sheet = Tabellenblatt wählen
import-no-header = Keine Kopfzeile
import-row-number = Zeile { $row }
import-comma = Komma
import-semicolon = Semikolon
import-tab = Tabulator
import-bar = Senkrechter Strich
import-no-separator = Keines
import-first-rows = Die ersten Zeilen der Datei
import-set-each-role = Legen Sie fest, was jede Spalte ist. Nach einem Merkmal wie Ortsteil oder Altersgruppe können Sie die Themen aufschlüsseln.
import-row = Zeile
import-role-of = Rolle von „{ $header }“
import-role-person = Kennung der Person
import-role-row-id = Kennung der Zeile
import-role-tag = Schlagwort
import-role-anonymous = Anonym oder nicht
import-role-moderated = Ausgeblendet bei -1
import-role-ignored = Nicht importiert
import-polis-seen-before = Dieser Export wurde bereits importiert:
