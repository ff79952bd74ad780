// A slow reply never hides what happened while it was on its way.
import assert from "node:assert/strict";
import { test } from "node:test";

import { addAgent } from "./support/agents.js";
import { button, field, item, listensTo, sees, seesNo, startWaggle } from "./support/index.js";
import { holdReply } from "./support/network.js";

const waggle = await startWaggle();
const [ada, ben] = [await waggle.person("Ada Sample"), await waggle.person("Ben Sample")];
const hive = await ada.hive([ben]);

test("an ack shows, though it comes while the answer is being read", async (t) => {
  const agent = await addAgent(waggle, ada, hive, "Deploy bot");
  const { id } = await agent.ask("Deploy now?");
  const page = await waggle.open(t, `${hive.href}/inbox`, { as: ada });
  await sees(page, "Deploy now?");
  const read = await holdReply(page, "GET", `/decisions/${id}`);
  await ada.post(`/decisions/${id}/answer`, { approved: true });
  await read.answered;
  await agent.post(`/decisions/${id}/ack`);
  // Events come in order, so the page has heard of the ack once this shows.
  await agent.ask("And then?");
  await sees(page, /^(And then\?|1 new)$/);
  await read.release();
  await sees(page, "The agent has it.");
});

test("the reply to a change of settings does not undo a later change", async (t) => {
  const { api, href } = await ada.conversation(hive, "understand");
  const page = await waggle.open(t, `${href}/settings`, { as: ada });
  const change = await holdReply(page, "PATCH", api);
  await field(page, "Description (optional)").fill("For the square");
  await button(page, "Save details").click();
  await change.answered;
  await ada.patch(api, { title: "A later title" });
  await sees(page.locator("h1"), "A later title");
  await Promise.all([sees(page, "Saved."), change.release()]);
  await sees(page.locator("h1"), "A later title");
});

test("a response that is approved before its author has the reply does not go back to waiting", async (t) => {
  const { api, href } = await ada.conversation(hive, "understand", [], { requiresApproval: true });
  const page = await waggle.open(t, `${href}/listen`, { as: ben });
  const sent = await holdReply(page, "POST", `${api}/responses`);
  await field(page, "Your response").fill("More benches");
  await button(page, "Send").click();
  await sent.answered;
  const [{ id }] = (await ada.get(`${api}/moderation`)).items;
  await ada.post(`${api}/moderation`, { responseIds: [id], status: "visible" });
  await sees(page.locator(".feed"), "Ben Sample");
  await sent.release();
  await sees(item(page, "More benches"), "You");
  await seesNo(page, "Waiting for approval");
});

test("the reply to a like does not undo a later count", async (t) => {
  const conversation = await ada.conversation(hive, "understand", ["More benches"]);
  const like = `/responses/${conversation.responses[0].id}/like`;
  const page = await waggle.open(t, `${conversation.href}/listen`, { as: ben });
  await listensTo(page, conversation);
  const liked = await holdReply(page, "PUT", like);
  await button(page, "Like 0").click();
  await liked.answered;
  await ada.put(like);
  await button(page, "Like 2").waitFor();
  await liked.release();
  await ada.patch(conversation.api, { title: "A later title" });
  await sees(page, "A later title");
  assert.equal(await button(page, "Like 2").count(), 1);
});
