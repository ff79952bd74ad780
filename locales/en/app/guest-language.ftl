# The language's name for itself, as the picker shows it: "Deutsch", not "German".
language-name = English
# ltr, or rtl for a language that is written from right to left.
language-direction = ltr

## Shown before the app has started

start-opening = Opening Waggle…
start-failed = Waggle could not start. Check your connection and reload the page, or try a newer browser.
