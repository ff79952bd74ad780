## api/error.rs

# Takes the place of a field's name at the start of a refusal: "This takes from 1 to 5000."
app-this-field = This
app-your-link-or-slip = Your link or slip has been voided. Ask the facilitator for a new one.
app-waggle-cannot-be-reached = Waggle cannot be reached. Check your connection and try again.
app-it-could-not-be = It could not be sent for a whole day.
app-servers-answer-could-not = The server's answer could not be read. Reloading the page may help.
app-server-answered-with-error = The server answered with error { $status }. Try again in a moment.

## api/outbox.rs

app-not-saved =
    { $what ->
        [answer] Your answer was not saved. { $reason }
        [message] Your message was not saved. { $reason }
        [proposal] Your proposal was not saved. { $reason }
        [vote] Your vote was not saved. { $reason }
       *[response] Your response was not saved. { $reason }
    }
app-not-sent-yet-waggle = Not sent yet. Waggle keeps trying.
app-sending = Sending…

## language/format.rs

app-just-now = just now
# A countdown. It stands alone, and after "Closes in".
app-hours-left = { $hours } h { $minutes } min

## language/picker.rs

app-language = Language

## live/banner.rs

app-connection-lost-reconnecting = Connection lost. Reconnecting…
app-connection-lost-count-change =
    { $count ->
        [one] Connection lost. { $count } change waiting.
       *[other] Connection lost. { $count } changes waiting.
    }
app-count-change-waiting-to =
    { $count ->
        [one] { $count } change waiting to be sent.
       *[other] { $count } changes waiting to be sent.
    }

## ui/copy.rs

app-copied = Copied
app-copy = Copy

## ui/edited.rs

app-not-saved-yet = Not saved yet
app-discard-changes = Discard changes

## ui/fields.rs

app-choose-another-file = Choose another file

## ui/page.rs

app-not-found = Not found
app-there-is-nothing-here = There is nothing here
app-address-may-be-mistyped = The address may be mistyped, or out of date.
app-go-to-start = Go to the start

## ui/qr.rs

app-qr-code-of-link = QR code of the link

## ui/states.rs

app-loading = Loading
app-this-is-not-open = This is not open to you
app-that-did-not-load = That did not load
app-show-more = Show more

## ui/toast.rs

app-undo = Undo
app-dismiss = Dismiss

## conversations/mod.rs

# As in "4 proposals · 5 voters". In Arabic digits a dot is a zero.
app-between-facts = { " · " }
