## conversations/import/mod.rs

import-added-attributes-to-earlier = Added { $attributes } to the earlier import.
import-imported =
    { $count ->
        [one] Imported { $count } response.
       *[other] Imported { $count } responses.
    }
import-imported-some-hidden =
    { $count ->
        [one] Imported { $count } response, { $hidden } of them hidden.
       *[other] Imported { $count } responses, { $hidden } of them hidden.
    }
import-this-conversation-takes-no = This conversation takes no new responses now. Its settings can open it again.
import-nothing-is-stored-until = Nothing is stored until you press Import, and an import can be undone.
import-import-it-again = Import it again
import-import = Import
import-remove-responses =
    { $count ->
        [one] Remove this { $count } response?
       *[other] Remove these { $count } responses?
    }
import-their-likes-and-feedback = Their likes and feedback go with them, and the themes go back to how they were. You can import the file again.
import-undo-import = Undo the import
import-file = A file
import-undo = Undo
import-none-yet = None yet.
import-earlier-imports = Earlier imports
import-to-add-attribute-to = To add an attribute to one, choose its file above once more, and tick the column.

## conversations/import/picker.rs

import-choose-file = Choose a file
import-csv-tsv-or-excel = CSV, TSV or Excel, or plain text with one response on each line
import-sheet-name = Sheet: { $name }
import-sheet = Sheet
import-tick-each-column-that = Tick each column that holds responses. An attribute, such as ward or age band, lets you break the themes down by it.
import-column = Column
import-attribute = Attribute
import-read-header-as-responses = Read { $header } as responses
import-keep-header-as-attribute = Keep { $header } as an attribute
import-that-file-is-over = That file is over the limit of { $megabytes } MB.
import-tick-column-that-holds = Tick the column that holds the responses.
import-it-is-not-clear = It is not clear which column holds the responses. Tick one or more.
import-these-responses-were-imported = These responses were imported before. They stay as they are, and gain { $attributes }.
import-count-of-them-in =
    { $count ->
        [one] { $count } of them comes in hidden, as the file has them.
       *[other] { $count } of them come in hidden, as the file has them.
    }
import-count-row-left-out =
    { $count ->
        [one] { $count } row left out
       *[other] { $count } rows left out
    }
import-and-count-more = And { $count } more.
import-row-row-reason = Row { $row }: { $reason }
import-responses-found =
    { $count ->
        [one] { $count } response
       *[other] { $count } responses
    } found, from { $people ->
        [one] { $people } person
       *[other] { $people } people
    }.
import-first-responses = The first responses
