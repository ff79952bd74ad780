// Agents, through the API and through the official MCP clients.
import assert from "node:assert/strict";

import * as current from "@modelcontextprotocol/client";
import { Client as Client2025 } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as Transport2025 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const INFO = { name: "sample-agent", version: "1" };

/** By protocol revision: a client that speaks it, and its transport. */
export const MCP_CLIENTS = {
  "2026-07-28": [() => new current.Client(INFO, { versionNegotiation: { mode: { pin: "2026-07-28" } } }), current.StreamableHTTPClientTransport],
  2025: [() => new Client2025(INFO), Transport2025],
};

/** Connects for the length of test `t`. `call` gives a tool's result, and fails the test on an error. */
export async function connect(t, url, headers, revision = "2026-07-28") {
  const [make, Transport] = MCP_CLIENTS[revision];
  const client = make();
  await client.connect(new Transport(new URL(url), { requestInit: { headers } }));
  t.after(() => client.close());
  async function call(name, args = {}) {
    const result = await client.callTool({ name, arguments: args });
    assert.ok(!result.isError, result.content[0].text);
    return result.structuredContent;
  }
  return { client, call };
}

/** A new agent in `hive`. `ask` asks for a yes or no, unless its fields say otherwise. */
export async function addAgent(waggle, admin, hive, name, agentRole) {
  const { token } = await admin.post(`${hive.api}/agents`, { name, agentRole });
  const agent = waggle.client(token);
  return Object.assign(agent, {
    ask: (question, fields) => agent.post(`${hive.api}/decisions`, { question, kind: "confirm", ...fields }),
    recall: async () => (await agent.get("/agent/decisions")).items,
    mcp: (t, revision) => connect(t, `${waggle.server.direct}/mcp`, { authorization: `Bearer ${token}` }, revision),
  });
}
