// From an agent's question to the group, and on record. The operator and one voter use nothing but the keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";

import { addAgent } from "./support/agents.js";
import { button, checkScreen, field, item, link, sees, startWaggle, until } from "./support/index.js";
import { press, write } from "./support/keyboard.js";

const waggle = await startWaggle();
const [ada, ...voters] = await Promise.all(["Ada", "Ben", "Cy", "Dee"].map((name) => waggle.person(`${name} Sample`)));
const DAYS = ["Tuesday", "Friday"];
const QUESTION = "On which weekday should we deploy to production?";

/** Each way of asking the group: its name in the dialog, one vote by keyboard and by API, and its end. */
const WAYS = {
  conversation: {
    name: /^Quadratic vote/,
    control: (page) => button(item(page, "Tuesday"), "Add a vote"),
    choices: async (api) => (await ada.get(`${api}/responses`)).items,
    vote: (voter, api, responseId) => voter.post(`${api}/votes`, { responseId, delta: 1 }),
    end: (api) => ada.patch(api, { closesAt: new Date(Date.now() + 6_000).toISOString() }),
  },
  poll: {
    name: /^Poll in a room/,
    control: (page) => page.getByRole("main").getByRole("button", { name: /Tuesday/ }),
    choices: async (api) => (await ada.get(api)).options,
    vote: (voter, api, id) => voter.post(`${api}/vote`, { optionIds: [id] }),
    end: (api) => ada.post(`${api}/close`),
  },
};

async function publishResearch(room, agent) {
  await ada.post(`/rooms/${room.id}/research`, { brief: "When do deployments fail?" });
  const { request_id, lease_id } = await until("the request", () => agent.call("claim_research").then((got) => got.request_id && got));
  const findings = [{ text: "A sample finding.", url: "https://example.org/sample" }];
  const report = { title: "When deployments fail", summary: "Sample: late in the week, faults wait longer for a fix.", findings };
  return (await agent.call("publish_research", { request_id, lease_id, ...report })).document_id;
}

for (const [to, way] of Object.entries(WAYS)) {
  test(`an agent's question goes to a ${to}, comes back as its answer, and is found again`, async (t) => {
    const hive = await ada.hive(voters);
    const room = await ada.post(`${hive.api}/rooms`, { name: "General" });
    const [deployer, writer] = await Promise.all(["deployer", "writer"].map(async (role) => (await addAgent(waggle, ada, hive, role)).mcp(t)));
    const asked = await deployer.call("decision_ask", { question: QUESTION, kind: "choice", blocking: true, options: DAYS.map((text) => ({ text })) });
    const wake = () => until("a wake", async () => (await deployer.call("recall_decisions", { wait_seconds: 20 })).items[0]);
    const page = await waggle.open(t, hive.href, { as: ada });

    await t.test("the operator finds it on the home page, and discusses it", async () => {
      await press(page.getByRole("region", { name: "Needs you" }).getByRole("link"));
      await write(field(page, "Message to the agent"), "What is the risk?");
      await press(button(page, "Send"));
      assert.equal((await wake()).reason, "discuss");
      await deployer.call("decision_discuss", { decision_id: asked.id, body: "Nobody is on call at the weekend." });
      await sees(page, "Nobody is on call");
    });

    await t.test("attaches a research report, and puts it to the group", async () => {
      await page.goto(`${hive.href}/rooms/reports/${await publishResearch(room, writer)}`);
      await press(button(page, "Use as context"));
      await checkScreen(page, "cite");
      await press(page.getByRole("dialog").getByRole("button", { name: QUESTION }));
      await sees(page, "Research: When deployments fail");
      await press(button(page, "Put to the group"));
      if (to === "poll") await press(page.getByRole("radio", { checked: true }), "ArrowDown");
      assert.ok(await page.getByRole("radio", { name: way.name }).isChecked());
      await checkScreen(page, `escalate-${to}`);
      await press(button(page, "Start the vote"));
      await sees(page, "The group is voting");
    });

    await t.test("three people vote, and the close wakes the agent with the winner and the tally", async () => {
      const { escalation } = await ada.get(`/decisions/${asked.id}`);
      const [api, booth] = [`/${to}s/${escalation.id}`, await waggle.open(t, escalation.path, { as: voters[0] })];
      await press(way.control(booth));
      const choices = await way.choices(api);
      for (const [place, day] of DAYS.entries()) await way.vote(voters[place + 1], api, choices.find(({ text }) => text === day).id);
      await until("three ballots", async () => (await ada.get(api)).voterCount === 3);
      await way.end(api);
      const { reason, answer } = await wake();
      assert.deepEqual([reason, answer.optionIds], ["answered", [asked.options[0].id]]);
      assert.deepEqual(answer.tally.items.map(({ text, votes }) => [text, votes]), [["Tuesday", 2], ["Friday", 1]]);
      await sees(page, "Answered by the group");
    });

    await t.test("another agent, and a person, find it in other words", async () => {
      const q = "best time for shipping a software release";
      const found = await until("the precedent", async () => (await writer.call("search_decisions", { q })).items[0]);
      assert.deepEqual([found.question, found.outcome], [QUESTION, "Tuesday"]);
      await page.keyboard.press("Control+k");
      await page.keyboard.type(q);
      await sees(page, /^\d results?/);
      await page.keyboard.press("Enter");
      await link(page, "When deployments fail").waitFor();
      for (const step of ["deployer asked", "What is the risk?", "with 3 voters", "The winner became the answer"]) await sees(page, step);
    });
  });
}
