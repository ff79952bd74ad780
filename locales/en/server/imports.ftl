## Why a file cannot be imported. Column names in “quotes” and names in backticks are the file's or the API's own: keep them.

file-too-many-participants = The file has more than { $limit } participants, which is the limit.
file-too-many-statements = The file has more than { $limit } statements, which is the limit.
file-too-many-votes = The file has more than { $limit } votes, which is the limit.
file-too-many-responses = The file has more than { $limit } responses, which is the limit.
file-too-many-columns = The file has more than { $limit } columns, which is the limit.
ballot-row-incomplete = Row { $row } lacks its receipt or its response_id.
ballot-row-bad-votes = Row { $row } has votes that are negative or not a whole number.
ballot-row-repeats = Row { $row } names a proposal a second time on the same ballot.
file-no-response = There is no response under { $columns }.
file-no-response-because = There is no response under { $columns }. Row { $row }: { $reason }
ballot-row-uncountable = Row { $row } cannot be counted. { $reason }
file-no-such-column = The file has no column “{ $header }”. It has { $columns }.
file-column-unclear = It is not clear which column holds the responses. Pick from { $candidates }.
file-no-such-encoding = “{ $name }” is not a known encoding. Give one such as utf-8, utf-16le or windows-1250.
file-no-such-separator = `separator` is `comma`, `semicolon`, `tab`, `bar`, `none` or a punctuation mark.
file-no-such-row = Row { $row } cannot be the header: it is empty, or too far down.
file-header-rows = A header takes from 1 to { $limit } rows.
import-not-a-row = `{ $name }` must be a whole number, 0 or more.
import-role-once = Only one column can be `{ $role }`.
# The last item of a long list.
file-more-names = { $count } more
polis-no-statement = The comments file holds no statement.
# $field is "comments" or "votes".
polis-in-file = In the { $field } file: { $sentence }
polis-id-repeated = Row { $row } has the “comment-id” of an earlier row.
polis-bad-timestamp = The “timestamp” of row { $row } is not a number.
polis-no-voter = Row { $row } does not say who voted.
polis-importance = This is Polis's participant-importance.csv, which holds no votes. Send votes.csv or participants-votes.csv.
polis-bad-vote = Row { $number } has the vote “{ $vote }”. A vote is 1, 0 or -1.
import-attribute-count = An import keeps at most { $limit } attributes.
file-no-rows = The file has a header, but no rows below it.
polis-bad-moderated = In row { $row }, “moderated” is “{ $value }”. It must be 1, 0 or -1, which means hidden.
import-attribute-too-long = In row { $number }, “{ $header }” has over { $limit } characters. An attribute is a short label.
file-is-markup = This is { $kind }. Send a CSV, TSV, XLSX, XLS, ODS or plain text file.
file-text-damaged = The file was read as { $name }, but line { $line } is damaged or in another encoding. Set the encoding, or save it again as UTF-8.
file-unknown-format = This is not a CSV, TSV, XLSX, XLS, ODS or plain text file. If it is text in UTF-16, set the encoding.
file-too-large = An import may hold at most { $megabytes } MB, and a workbook counts as unpacked.
file-quote-unclosed = The quote that opens on line { $line } is never closed. Close it or take it away.
workbook-damaged = This file is no workbook, or it is damaged or has a password. Save it again as .xlsx or CSV, with no password.
workbook-too-many-cells = The workbook spans more than { $limit } cells, which is the limit for .xls and .ods. Save it as .xlsx or CSV.
workbook-sheet-unclear = It is not clear which sheet holds the responses. Pick from { $sheets }.
workbook-no-such-sheet = The workbook has no sheet “{ $name }”. It has { $sheets }.
workbook-empty = The workbook is empty.
file-empty = The file is empty.
# $kind is one of the next four.
file-wrong-kind = This is not { $kind }: it has no column “{ $name }”.
file-kind-ballots = a ballots.csv
file-kind-comments = Polis's comments.csv
file-kind-votes = Polis's votes.csv or participants-votes.csv
file-kind-vote-table = Polis's participants-votes.csv

## Why a row was left out.

skipped-blank = The response is blank.
skipped-too-long = The response has over { $limit } characters.
skipped-merged = Its response is a merged cell, which was read in its first row.
skipped-other-label = It is not labelled as an answer.
skipped-other-question = It answers a question that was not chosen.
skipped-error-cell = The cell holds the spreadsheet error { $cell }.
skipped-and-more = { $reason } { $count } later rows were left out too.
skipped-no-statement = Its statement is not among the comments.
skipped-lost-votes =
    { $count ->
        [one] { $count } vote is
       *[other] { $count } votes are
    } on statements that are not among the comments.
skipped-header = It was read as the header.
skipped-header-part = It is part of the header.
skipped-title = It stands above the table, like a title.
skipped-too-wide = It has more cells than the header's { $width }. Put quotes around text that holds the separator.
skipped-header-again = It repeats the header.
skipped-totals = It is a row of totals.
skipped-code-fence = It closes a code block.

## Notes on an import.

import-ids-conflict =
    “{ $header }” does not tell people apart: in row { $row }, “{ $id }” has a second “{ $column }”. So each row is a person: { $people ->
        [one] { $people } person
       *[other] { $people } people
    }.
import-ids-hold =
    Rows with the same “{ $header }” are by one person: { $people ->
        [one] { $people } person
       *[other] { $people } people
    }.
import-votes-replaced =
    { $count ->
        [one] { $count } vote was
       *[other] { $count } votes were
    } replaced by a later one of the same person.
import-unknown-tags =
    { $count ->
        [one] { $count } row
       *[other] { $count } rows
    } came in without a tag, because theirs is not known: “{ $tag }” in row { $row }.
import-encoding-guessed = The text was read as { $name }. If any letters look wrong, set another encoding.
import-placeholders =
    { $count ->
        [one] { $count } answer, “{ $example }”, counts as blank.
       *[other] { $count } answers such as “{ $example }” count as blank.
    }
import-meta-statements =
    { $count ->
        [one] { $count } statement is marked “is-meta”, and shapes no group.
       *[other] { $count } statements are marked “is-meta”, and shape no group.
    }
import-one-sheet = Only the sheet “{ $best }” was read, not { $others }.


## Sending a file.

import-needs-understand = Only an understand conversation takes imports.
import-repeated = This file was imported before, with the same columns. To add its responses twice, send `again=true`.
polis-repeated = This export was imported before, as “{ $title }”. To make a second conversation of it, send `again=true`.
import-seen-before = This file was imported before, with the same columns.
import-differs = This file was imported before, but read with these columns it has other responses or another number of people. Undo the earlier import, and then import it.
import-too-slow = The import took too long, and nothing was stored.
upload-too-slow = The file took over 15 minutes to arrive, and nothing was stored.
upload-field-unknown = `{ $field }` is not a multipart field that is known here. It takes `{ $known }`.
upload-several-files = `{ $field }` holds several files. Send one at a time.
upload-missing = Send a file as the multipart field `{ $field }`.
upload-unreadable = The multipart body cannot be read.
import-polis-title = Imported from Polis
