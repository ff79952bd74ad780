// Connecting an agent, and sending its questions on by webhook.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { test } from "node:test";

import { Webhook } from "standardwebhooks";

import { addAgent, connect } from "./support/agents.js";
import { becomes, button, checkScreen, field, LAPTOP, PASSWORD, PHONE, sees, startWaggle, until } from "./support/index.js";

const waggle = await startWaggle({ env: { WAGGLE_PRIVATE_WEBHOOKS: "on" } });
const ada = await waggle.person("Ada Sample");

/** Takes webhooks on loopback. `first` gives the first request. */
async function receiver(t) {
  const received = [];
  const server = createServer(async (request, response) => {
    received.push({ headers: request.headers, body: await text(request) });
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/hook`, first: () => until("a webhook", () => received[0]) };
}

for (const device of [PHONE, LAPTOP]) {
  test(`the snippet connects an MCP client, and a held role is warned of, at ${device.viewport.width} px`, async (t) => {
    const hive = await ada.hive();
    await addAgent(waggle, ada, hive, "Old bot", "deployer");
    const page = await waggle.open(t, `${hive.href}/agents`, { as: ada, device });
    await button(page, "Add agent").click();
    await field(page, "Name").fill("Deploy bot");
    await field(page, "Role (optional)").fill("deployer");
    await sees(page, "already holds this role");
    await checkScreen(page, "agent-form");
    await button(page, "Add").click();
    const { url, headers } = JSON.parse(await field(page, "MCP client settings").inputValue()).mcpServers.waggle;
    await checkScreen(page, "agents");
    const { call } = await connect(t, url, headers);
    assert.equal((await call("decision_ask", { question: "Can you hear me?" })).assignedTo, "deployer");
  });

  test(`a webhook verifies with the Standard Webhooks library and shows its delivery, at ${device.viewport.width} px`, async (t) => {
    const [hive, { url, first }] = [await ada.hive(), await receiver(t)];
    const page = await waggle.open(t, `${hive.href}/webhooks`, { as: ada, device });
    await button(page, "Add webhook").click();
    await field(page, "Address").fill(url);
    await page.getByRole("radio", { name: /^JSON/ }).check();
    await button(page, "Add").click();
    const verifier = new Webhook(await field(page, "Signing secret").inputValue());
    const { id } = await (await addAgent(waggle, ada, hive, "deployer")).ask("Deploy 蜂 now?");
    const { headers, body } = await first();
    assert.equal(verifier.verify(body, headers).data.decisionId, id);
    assert.throws(() => verifier.verify(`${body} `, headers));
    await sees(page, "Delivered");
    await checkScreen(page, "webhooks");
  });
}

test("removing an admin rotates the agents and webhooks that they set up, in one click", async (t) => {
  const ben = await waggle.person("Ben Sample");
  const [hive, { url, first }] = [await ada.hive([ben]), await receiver(t)];
  await ada.patch(`${hive.api}/members/${ben.id}`, { role: "admin" });
  const { token } = await ben.post(`${hive.api}/agents`, { name: "Deploy bot" });
  const webhook = await ben.post(`${hive.api}/webhooks`, { url });
  await ada.post(`${hive.api}/agents`, { name: "Another bot" });
  const page = await waggle.open(t, `${hive.href}/members`, { as: ada, device: PHONE });
  await button(page, "Manage Ben Sample").click();
  await page.getByRole("menuitem", { name: "Remove from hive" }).click();
  await becomes(() => page.getByRole("list", { name: "What they set up" }).getByRole("listitem").count(), 2);
  await checkScreen(page, "removal");
  await button(page, "Remove and rotate").click();
  await button(page, "Done").waitFor();
  await checkScreen(page, "removal-rotated");
  const [newToken, secret] = await field(page, "New secret").evaluateAll((inputs) => inputs.map((input) => input.value));
  await assert.rejects(waggle.client(token).get("/me"), /401/);
  await waggle.client(newToken).post(`${hive.api}/decisions`, { question: "Deploy now?", kind: "confirm" });
  const { headers, body } = await first();
  assert.equal(new Webhook(secret).verify(body, headers).type, "decision_created");
  assert.throws(() => new Webhook(webhook.secret).verify(body, headers));
});

test("an ntfy link opens the decision on a phone, through a sign-in that lasts for weeks", async (t) => {
  const [hive, { url, first }] = [await ada.hive(), await receiver(t)];
  await ada.post(`${hive.api}/webhooks`, { url, format: "ntfy" });
  const agent = await addAgent(waggle, ada, hive, "deployer");
  await agent.ask("Deploy now?");
  const page = await waggle.open(t, (await first()).headers.click, { device: PHONE });
  await field(page, "Email").fill(ada.email);
  await field(page, "Password").fill(PASSWORD);
  await button(page, "Sign in").click();
  await button(page, "Yes").tap();
  await sees(page, "Answered by Ada Sample");
  assert.equal((await agent.recall())[0].answer.approved, true);
  const cookie = (await page.context().cookies()).find(({ name }) => name === "waggle_refresh");
  assert.ok(cookie.expires > Date.now() / 1000 + 28 * 24 * 3600);
});
