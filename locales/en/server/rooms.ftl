
## Why a hosted agent did not answer. These are stored as facts, so their keys and arguments stay.

agent-failed = Failed to answer. { $why }
agent-waits = { $why } It is asked again in { $seconds } s.
agent-hop-limit = Stopped at the limit of { $most } hops between agents. They go on when a person mentions one of them.
agent-budget-spent = This hive's daily budget of { $calls } model calls is used up until midnight UTC.
agent-rounds-spent = It used up its { $rounds } rounds of tools.
agent-answer-empty = The language model's answer was empty.
agent-no-model = No chat model is switched on. The server's operator sets one with WAGGLE_LLM_URL.
