## Refusals of a facilitator's edits and masks.

report-is-shared = This version has been shared, and no longer changes. Make a new version to edit.
report-no-such-theme = This version of the report has no such theme.
report-no-such-section = This version of the report has no such section that can be left out.
report-no-such-quote = That is not among this theme’s quotes to choose from. Someone may have just changed them.
report-too-many-quotes = A theme can have at most { $limit } quotes.
report-too-many-edits = At most { $limit } themes can have an answer or chosen quotes.
report-no-such-text = This version of the report does not show that text.
report-mask-outside = A mask must end after it starts, and within the text’s { $length } characters.

## The Excel workbook. A sheet's name has at most 31 characters.

workbook-responses = Responses
workbook-codebook = Codebook
workbook-breakdowns = Breakdowns
workbook-number = No.
workbook-text = Response
workbook-text-continued = Response, continued
workbook-codes = Codes
workbook-subthemes = Subthemes
workbook-coded-by = Coded by
workbook-person = person
workbook-model = model
workbook-stance = Stance
workbook-side =
    { $stance ->
        [for] for
        [against] against
        [mixed] mixed
       *[unclear] unclear
    }
workbook-campaign = Campaign: copy of No.
workbook-id = Id
workbook-code = Code
workbook-subtheme = Subtheme
workbook-coded = Responses as coded
workbook-base = Out of
workbook-share = Share as coded
workbook-estimate = Share after checks
workbook-low = 95% interval: from
workbook-high = 95% interval: to
workbook-unchecked = unchecked
workbook-without-campaigns = Coded, without campaigns
workbook-description = Description
workbook-attribute = Attribute
workbook-value = Value
