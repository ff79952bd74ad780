## conversations/result/draft.rs

publish-this-is-a-draft = This is a draft. Only facilitators see it until you share it.
publish-edit-draft = Edit the draft
publish-back-to-report = Back to the report
publish-foreword = Foreword
publish-foreword-hint = It opens the report, in your own words, and is not masked. New versions keep it.
publish-save = Save
publish-saved = Saved to the draft
publish-sections = Sections, answers and quotes
publish-sections-hint = Open a theme to answer it or change its quotes. Untick a section to leave it out; the report then says so. Figures cannot be changed.
publish-answer = Our answer
publish-answer-hint = What you have done about this, or will do, or why not.
publish-answered = Answered
publish-stray-answer = This version no longer has the theme of this answer, so it does not show. Copy it under another.
publish-discard-answer = Discard this answer
publish-swap = Swap
publish-drop-quote = Take out
publish-add-quote = Add a quote
publish-choose-quote = Choose a quote
publish-use-quote = Quote this

## conversations/result/links.rs

publish-sharing-ends-draft = Look through what will go out. Once you share version { $version }, in the conversation or by a public link, only its masks can still be changed.
publish-personal-details = Personal details
publish-share-inside = Share in the conversation
publish-shared = Members and guests can now read the report
publish-word-file = Word file
publish-html-file = HTML file

## conversations/result/masks.rs

publish-looking = Looking for personal details. The first time, a 260 MB model is downloaded.
publish-without-model = The model that finds names is not available. More words are masked than need be, and some names may be missed, so read every text.
publish-tap-a-word = Highlighted words do not go out. To mask a word or lift a mask, choose Change and then the word.
publish-texts-to-show = Texts to show
publish-all-texts = All texts ({ $count })
publish-masked-texts = With masks ({ $count })
publish-texts-that-go-out = Texts that go out
publish-show-more = Show more
publish-response-number = No. { $number }
publish-name-or-label = A heading or label
publish-change-masks = Change
publish-done = Done
publish-reset-masks = Back to what was found
publish-kind =
    { $kind ->
        [name] name
        [email] email
        [phone] phone
        [postcode] postcode
        [address] address
        [id] ID
       *[other] masked
    }
