"""A vote from sign-up to result, through nothing but a client that was generated from the OpenAPI document."""

import os

from waggle_client import AuthenticatedClient, Client, models
from waggle_client.api.accounts import register
from waggle_client.api.conversations import create_conversation, update_conversation
from waggle_client.api.hives import create_hive
from waggle_client.api.responses import create_response
from waggle_client.api.votes import cast_vote, get_results

ADDRESS = os.environ["WAGGLE"]

account = models.Registration(name="Dee Sample", email="dee@example.org", password="a sample password")
client = AuthenticatedClient(ADDRESS, register.sync(client=Client(ADDRESS), body=account).token)
hive = create_hive.sync(client=client, body=models.HiveName(name="Sample street"))
settings = models.NewConversation(hive_id=hive.id, type_=models.ConversationType.DECIDE, title="What first?")
vote = create_conversation.sync(client=client, body=settings).id
trees, buses = (
    create_response.sync(vote, client=client, body=models.NewResponse(text=text)).id for text in ("Trees", "Buses")
)

steps = [cast_vote.sync(vote, client=client, body=models.VoteStep(response_id=trees, delta=1)) for _ in range(10)]
assert (steps[8].remaining, steps[9].code) == (18, "BUDGET_EXCEEDED"), steps[8:]
cast_vote.sync(vote, client=client, body=models.VoteStep(response_id=buses, delta=1))
update_conversation.sync(vote, client=client, body=models.ConversationChange(phase=models.Phase.CLOSED))
outcome = [(item.text, item.votes) for item in get_results.sync(vote, client=client).items]
assert outcome == [("Trees", 9), ("Buses", 1)], outcome
print("test a generated client completes a vote ... ok")
