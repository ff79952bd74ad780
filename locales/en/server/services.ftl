
## Why an outside service failed. These are stored as facts, so their keys and arguments stay.

chat-unreachable = The language model could not be reached.
chat-timed-out = The language model took too long to answer.
chat-unauthorized = The language model's server did not accept the key.
chat-not-found = The language model's server does not know that model or address.
chat-rate-limited = The language model's server is taking too many requests.
chat-quota-exhausted = The quota for the language model is used up.
chat-overloaded = The language model's server is overloaded or failing.
chat-rejected = The language model's server rejected the request (status { $status }). The operator finds the cause in Waggle's log.
chat-declined = The language model declined to answer.
chat-cut-short = The language model's answer was cut short.
chat-broke-off = The language model's answer broke off.
chat-too-large = The language model's answer was too large.
chat-malformed = The language model's answer could not be read.
judge-unreachable = The decision model could not be reached.
judge-timed-out = The decision model took too long to answer.
judge-wrong-kind = The server does not run that model as a decision model.
judge-rejected = The decision model's server refused the request (status { $status }).
judge-malformed = The decision model's answer could not be read.
search-unreachable = The web search could not be reached.
search-timed-out = The web search took too long to answer.
search-json-off = SearXNG refused to answer in JSON. Its operator can add json to search.formats in settings.yml.
search-blocked = SearXNG's limiter blocks Waggle. Its operator can add this server's address to pass_ip in limiter.toml.
search-unauthorized = The web search did not accept the key. The operator can check WAGGLE_SEARCH_KEY.
search-rate-limited = The web search is taking too many requests. Try again later.
search-quota-exhausted = The quota for the web search is used up.
search-outage = The web search is failing at the moment.
search-malformed = The web search's answer could not be read.
webhook-not-http = The address must start with https:// or http://.
webhook-private = That address is private. The server's operator can allow it with --private-webhooks on.
webhook-timeout = The receiver did not answer within 10 seconds.
webhook-unreachable = The receiver could not be reached.
webhook-redirects = The receiver redirects. Use the final address.
webhook-gone = The receiver says that this address is gone.
webhook-answered = The receiver answered { $code }.

## What a webhook shows in Slack or on a phone. $role is an agent's role.

webhook-answer-waits = An answer waits for { $role }
webhook-message-waits = A message waits for { $role }
webhook-dismissal-waits = A dismissal waits for { $role }
webhook-open = Open in Waggle
webhook-test-title = A test from Waggle
webhook-test = This webhook works. Questions from your agents will arrive here.
