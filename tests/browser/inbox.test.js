// The decision inbox: an agent over MCP on one side, and a person in the browser on the other.
import assert from "node:assert/strict";
import { test } from "node:test";

import { addAgent, MCP_CLIENTS } from "./support/agents.js";
import { button, checkScreen, field, item, LAPTOP, PHONE, sees, seesNo, startWaggle, until } from "./support/index.js";

const waggle = await startWaggle({ env: { WAGGLE_DISCUSSION_SOFT_CAP: "2" } });
const ada = await waggle.person("Ada Sample");

async function scene() {
  const hive = await ada.hive();
  return { hive, inbox: `${hive.href}/inbox`, agent: await addAgent(waggle, ada, hive, "Deploy bot", "deployer") };
}

async function discuss(page, body) {
  await field(page, "Message to the agent").fill(body);
  await button(page, "Send").click();
}

for (const revision of Object.keys(MCP_CLIENTS)) {
  test(`an MCP client of ${revision} asks, is questioned, replies, and acks the answer`, async (t) => {
    const { inbox, agent } = await scene();
    const [{ client, call }, page] = [await agent.mcp(t, revision), await waggle.open(t, inbox, { as: ada })];
    assert.match(client.getInstructions(), /precedent/);
    assert.ok((await client.listTools()).tools.some(({ name }) => name === "decision_ask"));
    const { id } = await call("decision_ask", { question: "Deploy now?", kind: "confirm" });
    await button(page, "Discuss").click();
    const [flyout, waiting] = [page.getByRole("dialog"), call("recall_decisions", { wait_seconds: 45 })];
    await discuss(page, "What changes?");
    const [woken] = (await waiting).items;
    assert.deepEqual([woken.id, woken.reason, woken.messages[0].body], [id, "discuss", "What changes?"]);
    await sees(flyout, "Awaiting deployer");
    await call("decision_discuss", { decision_id: id, body: "Two small fixes." });
    await Promise.all([sees(flyout, "Two small fixes."), sees(flyout, "Your turn")]);
    await button(flyout, "Yes").click();
    const [answered] = (await call("recall_decisions", { wait_seconds: 45, decision_id: id })).items;
    assert.deepEqual([answered.reason, answered.answer.approved], ["answered", true]);
    assert.equal((await call("decision_ack", { decision_id: id })).status, "acked");
    await sees(flyout, "The agent has it.");
  });
}

test("with the socket blocked the inbox updates, keeps a draft, and a blocking lamp stays red", async (t) => {
  const { inbox, agent } = await scene();
  const prepare = (context) => context.routeWebSocket(/api\/ws/, (socket) => socket.close());
  const page = await waggle.open(t, inbox, { as: ada, prepare });
  await sees(page, "Nothing waits for you");
  const { id } = await agent.ask("Drop the old table?", { blocking: true });
  await until("the count in the title", async () => (await page.title()).startsWith("(1) Inbox"));
  await button(page, "Discuss").click();
  const red = page.getByRole("dialog").locator(".lamp.bad");
  await discuss(page, "Is there a backup?");
  await sees(red, "Blocking · Awaiting deployer");
  await field(page, "Message to the agent").fill("Half a tho");
  await agent.recall();
  await agent.post(`/decisions/${id}/messages`, { body: "From last night." });
  await Promise.all([sees(page, "From last night."), sees(red, "Blocking · Your turn")]);
  assert.equal(await field(page, "Message to the agent").inputValue(), "Half a tho");
});

test("every kind is answered from the keyboard, blocking ones first", async (t) => {
  const { inbox, agent } = await scene();
  const options = [{ text: "Red" }, { text: "Green" }, { text: "Blue" }];
  const choice = await agent.ask("Which one?", { kind: "choice", options });
  const multi = await agent.ask("Which ones?", { kind: "multi_choice", options });
  await agent.ask("Go on?", { blocking: true });
  const page = await waggle.open(t, inbox, { as: ada });
  await sees(page, "Go on?");
  for (const key of "jnj2j13") await page.keyboard.press(key);
  await button(page, "Send answer").press("Enter");
  await until("three answers", async () => (await agent.recall()).length === 3);
  const picked = (await agent.recall()).map(({ answer }) => answer.approved ?? answer.optionIds);
  assert.deepEqual(picked, [[choice.options[1].id], [multi.options[0].id, multi.options[2].id], false]);
});

test("one's own words go as a note beside a pick, or as the answer", async (t) => {
  const { inbox, agent } = await scene();
  const presses = { "First?": "Yes", "Second?": "Answer with these words" };
  for (const question of Object.keys(presses)) await agent.ask(question);
  const page = await waggle.open(t, inbox, { as: ada });
  for (const [question, press] of Object.entries(presses)) {
    await button(item(page, question), "Write").click();
    await field(item(page, question), "Your own words").fill("Staging only");
    await button(item(page, question), press).click();
    await sees(item(page, question), "Answered by Ada Sample");
  }
  const answers = (await agent.recall()).map(({ answer }) => [answer.approved, answer.note, answer.text]);
  assert.deepEqual(answers, [[true, "Staging only", null], [null, null, "Staging only"]]);
});

test("a question is reassigned and dismissed from its menu", async (t) => {
  const { hive, inbox, agent } = await scene();
  const [heir] = [await addAgent(waggle, ada, hive, "heir"), await agent.ask("Go on?")];
  const page = await waggle.open(t, inbox, { as: ada });
  const choose = (name) => button(page, "More").click().then(() => page.getByRole("menuitem", { name }).click());
  await choose("Reassign");
  await field(page, "Role").selectOption("heir");
  await button(page, "Reassign").click();
  await seesNo(page, "Reassign this question");
  await choose("Dismiss");
  await button(page, "Dismiss").click();
  await sees(page, "Dismissed by Ada Sample");
  assert.deepEqual([(await heir.recall())[0].reason, await agent.recall()], ["dismissed", []]);
});

test("the inbox, its flyout and a decision's page are accessible on a phone and a laptop", async (t) => {
  const { inbox, agent } = await scene();
  const context = "The migration rewrites 4.2 million rows in orders, and locks the table for about 40 seconds.\nLast night's backup was restored and checked.";
  const { id } = await agent.ask("Run the orders migration during working hours?", { blocking: true, context });
  const options = [
    { text: "Keep 90 days", description: "Covers a quarter's audit, at about 12 GB.", recommended: true },
    { text: "Keep a year", description: "About 50 GB, so the disk must grow." },
  ];
  await agent.ask("How long should request logs be kept?", { kind: "choice", options, parentId: id });
  await agent.ask("أي اللغات نترجم أولاً؟", { kind: "multi_choice", options: [{ text: "العربية" }, { text: "中文" }] });
  await ada.post(`/decisions/${(await agent.ask("What should the release be called?", { kind: "text" })).id}/answer`, { text: "Clover" });
  for (const [asked, reply] of [["What do customers see meanwhile?", "Checkout waits, and nothing is lost."], ["And tonight?", "Traffic is lowest at 03:00."]]) {
    const { id: seenMessageId } = await ada.post(`/decisions/${id}/messages`, { body: asked });
    await agent.post(`/decisions/${id}/messages`, { body: reply, seenMessageId });
  }
  for (const device of [PHONE, LAPTOP]) {
    const page = await waggle.open(t, inbox, { as: ada, device });
    await sees(page, "deployer is away");
    await checkScreen(page, "inbox");
    await button(page, "Discuss · 4").click();
    await Promise.all([sees(page, "Consider deciding now"), sees(page, "Traffic is lowest")]);
    await checkScreen(page, "inbox-flyout");
    for (const [name, path, text] of [["decision", `/decisions/${id}`, "Follow-ups"], ["inbox-all", `${inbox}/all`, "Clover"]]) {
      await page.goto(path);
      await sees(page, text);
      await checkScreen(page, name);
    }
  }
});

test("after the agent stops and the server restarts, the card says so, and a successor gets the whole thread", async (t) => {
  const { hive, inbox, agent } = await scene();
  const { id } = await agent.ask("Deploy now?");
  await ada.post(`/decisions/${id}/messages`, { body: "Why?" });
  await agent.recall();
  await agent.post(`/decisions/${id}/messages`, { body: "A fix." });
  await ada.post(`/decisions/${id}/messages`, { body: "Which?" });
  await waggle.server.kill();
  waggle.server.env.WAGGLE_AWAY_AFTER = "2";
  await waggle.server.start();
  await until("the orphan", async () => (await ada.get(`${hive.api}/decisions/health`)).orphaned[0]?.id === id);
  const page = await waggle.open(t, inbox, { as: ada });
  await sees(page, "deployer is away: it last checked in");
  const { call } = await (await addAgent(waggle, ada, hive, "New bot", "deployer")).mcp(t);
  assert.deepEqual((await call("recall_decisions")).items[0].messages.map(({ body }) => body), ["Why?", "A fix.", "Which?"]);
  await call("decision_discuss", { decision_id: id, body: "The login bug." });
  await seesNo(page, "is away");
});
