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
import-to-add-attribute-to = To add an attribute to one, choose its file above once more, and make the column an attribute.

## conversations/import/picker.rs

import-choose-file = Choose a file
import-csv-tsv-or-excel = CSV, TSV, Excel or LibreOffice, or plain text with one response on each line
import-sheet = Sheet
import-attribute = Attribute
import-read-header-as-responses = Read { $header } as responses
import-that-file-is-over = That file is over the limit of { $megabytes } MB.
import-tick-column-that-holds = Choose the column that holds the responses.
import-sheet-is-not-clear = More than one sheet could hold the responses. Choose one.
import-columns-with-responses = Columns that may hold responses
import-read-from = Read from: { $columns }
import-rows-listed =
    { $count ->
        [one] Row { $rows }
       *[other] Rows { $rows }
    }
import-more-rows = { $count } more
import-count-rows =
    { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }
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
import-responses-found =
    { $count ->
        [one] { $count } response
       *[other] { $count } responses
    } found, from { $people ->
        [one] { $people } person
       *[other] { $people } people
    }.
import-first-responses = The first responses
import-header-row = Header
import-header-rows = Rows of the header
import-separator = Separator
import-encoding = Encoding
import-automatic = Automatic
import-found = Found in the file
import-set-by-you = Set it yourself
import-choose-sheet = Choose a sheet
import-no-header = No header
import-row-number = Row { $row }
import-comma = Comma
import-semicolon = Semicolon
import-tab = Tab
import-bar = Vertical bar
import-no-separator = None
import-first-rows = The first rows of the file
import-set-each-role = Say what each column is. An attribute, such as ward or age band, lets you break the themes down by it.
import-row = Row
import-role-of = Role of { $header }
import-role-person = Person’s id
import-role-row-id = Row’s id
import-role-tag = Tag
import-role-anonymous = Anonymous or not
import-role-moderated = Hidden if -1
import-role-ignored = Not imported
import-polis-seen-before = This export was imported before:
