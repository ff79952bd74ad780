## agents/connect.rs

agents-connect-name = Connect { $name }
agents-copy-one-of-these = Copy one of these now. Each holds the token, which is not shown again.
agents-mcp-client-settings = MCP client settings
agents-token = Token

## agents/mod.rs

agents-external = External
agents-it-runs-on-your = It runs on your side, with a token: an MCP client or a script.
agents-hosted = Hosted
agents-waggle-calls-model-for = Waggle calls a model for it, and it talks in the rooms that you add it to.
agents-add-agent = Add agent
agents-admin-adds-one-here = An admin adds one here, and pastes its settings into an MCP client. Its questions then reach the inbox.
agents-no-agents-yet = No agents yet
agents-agents-can-ask-talk = Agents can ask, talk and propose. Only people answer their questions.
agents-add-agent-label = Add an agent
agents-replace-token-name = Replace token: { $name }?
agents-replace-token = Replace token
agents-old-token-stops-working = The old token stops working at once.
agents-revoke-agent-name = Revoke agent: { $name }?
agents-revoke-agent = Revoke agent
agents-it-loses-access-at = It loses access at once. Its questions wait for the next agent in its role.
agents-hosted-on-model = Hosted, on { $model }
agents-checked-in-ago = Checked in { $ago }
agents-has-not-checked-in = Has not checked in yet
agents-manage-name = Manage { $name }
agents-role-role = Role { $role }
agents-name-already-holds-this = { $name } already holds this role, so both would get the same answers. That suits a replacement. Agents that work side by side need a role each.
agents-agent-is-ready-add = The agent is ready. Add it to a room to talk to it.
agents-model = Model
agents-its-name-on-model = Its name on the model server that Waggle is set up with.
agents-persona-optional = Persona (optional)
agents-you-weigh-costs-and = You weigh costs, and answer in two sentences.
agents-deploy-bot = Deploy bot
agents-role-optional = Role (optional)
agents-answers-go-to-role = Answers go to a role, so a replacement can take over. It defaults to the name.
agents-kind = Kind
