## Why a message earned no offer of research. $check is the name of a score, and stays as it is.

research-score-too-low = { $check } scored { $score }, and must be at least { $bound }.
research-score-too-high = { $check } scored { $score }, and must be at most { $bound }.


## Refusals.

analysis-not-failed = That analysis did not fail.
brief-taken-over = People have taken this brief over, so its wording is theirs.
brief-edit-malformed = That is not an edit of this brief.
brief-edit-too-early = That edit builds on others that the server has not seen.
brief-edit-too-large = One update may be at most 64 KiB.
brief-too-large = A brief with its history may be at most 256 KiB.
brief-sealed = The research has started, so its brief is sealed.
brief-changed = The brief has changed since you read it.
offer-dismissed = This offer was dismissed.
research-nested = A report's chat cannot start research. Ask in the room that the report came from.
research-lease-ended = The lease that this key took has ended. Claim with a new key.
research-taken = That research is finished, or someone else is doing it.
research-finding-needs-source = Each finding needs the http or https address of its source.
research-lease-lost = Your lease on that research has run out. Claim it again.
research-not-started = This research has not been started.

## How research stands. These are stored as facts, so their keys and arguments stay.

research-no-subject = No excerpt names the subject, so the offer is hidden until a brief is written.
research-classifier-failed = The built-in classifier failed on this message.
research-analysis-failed = The analysis could not be completed.
brief-no-model = No language model is set up to word the brief.
brief-uncited = The language model's brief did not cite the messages that it was given.
brief-failed = The brief could not be worded.
research-by-agent = an agent is researching
research-report-deleted = Its report was deleted.
research-taken-back = The words that asked for it were taken back.
research-queued = waiting to start
research-searching = waiting for web search
research-writing = writing the report
research-planning = planning the search
research-failed = The research could not be completed.
research-found-nothing = The search found nothing for this brief, so there is no report.
research-no-search = This server has no web search. Its operator can set WAGGLE_SEARCH to searxng, brave or wikipedia, or an agent with web access can take the request over MCP with claim_research.
# $advice is the message above.
research-waits-for-agent = waiting for an agent. { $advice }

## A research report.

research-no-model = No language model is set up.
research-uncited = The language model cited nothing that the search returned.
research-digest =
    The search's most relevant passages, quoted from { $count ->
        [one] { $count } source
       *[other] { $count } sources
    }.
research-digest-caveat = { $why } So this is a digest: nothing has weighed the sources against each other.
research-findings-dropped = Findings that cited a page which the search did not return were left out.
research-snippets = It rests on the passages that the search returned, not on the whole pages.
research-report = Research report
research-summary = Summary
research-findings = Findings
research-caveats = Caveats
research-sources = Sources
research-claimed = { $source } (the agent’s own claim)
research-link-removed = [link removed]
research-cited = Research: { $title }
