// An action applies to what the person saw, once.
import assert from "node:assert/strict";
import { test } from "node:test";

import { addAgent } from "./support/agents.js";
import { button, checkScreen, field, item, LAPTOP, PHONE, sees, seesNo, startWaggle, until } from "./support/index.js";
import { aimAt, doubleTap, line } from "./support/network.js";
import { PROPOSALS } from "./support/samples.js";

const waggle = await startWaggle();
const [ada, ben] = [await waggle.person("Ada Sample"), await waggle.person("Ben Sample")];
const hive = await ada.hive([ben]);

async function withWaiting(texts) {
  const conversation = await ada.conversation(hive, "understand", [], { requiresApproval: true });
  for (const text of texts) conversation.responses.push(await ben.post(`${conversation.api}/responses`, { text }));
  return conversation;
}

const texts = async ({ api }, status) => (await ada.get(`${api}/moderation?status=${status}`)).items.map(({ text }) => text);

test("a double click approves one text, and Undo puts it back in the queue", async (t) => {
  const talk = await withWaiting(["Unread", "Read"]);
  const page = await waggle.open(t, `${talk.href}/moderate`, { as: ada });
  await doubleTap(button(item(page, /^Read/), "Approve"));
  await sees(page, "Approved 1 response");
  assert.deepEqual(await texts(talk, "visible"), ["Read"]);
  await button(page, "Undo").click();
  await sees(page, /^Read$/);
  assert.deepEqual(await texts(talk, "visible"), []);
});

test("a control that slides into another's place lets no tap through for a moment", async (t) => {
  const talk = await withWaiting(["Unread", "Read"]);
  const page = await waggle.open(t, `${talk.href}/moderate`, { as: ada });
  const place = await aimAt(button(item(page, /^Read/), "Approve"));
  // The page's timers stand still, so the moment lasts however slow the machine is.
  await page.evaluate(() => (window.setTimeout = () => 0));
  await ada.post(`/responses/${talk.responses[1].id}/moderation`, { status: "hidden" });
  await seesNo(page, /^Read$/);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const { y, height } = await button(item(page, "Unread"), "Approve").boundingBox();
  assert.ok(Math.abs(y + height / 2 - place[1]) < 4);
  await page.mouse.click(...place);
  await button(item(page, "Unread"), "Hide").press("Enter");
  await sees(page, "Hid 1 response");
  assert.deepEqual(await texts(talk, "visible"), []);
});

test("an edit unticks its row, and a verdict that crosses an edit on a slow line does nothing", async (t) => {
  const [talk, network] = [await withWaiting(["Mild"]), line()];
  const edit = (text) => ben.patch(`/responses/${talk.responses[0].id}`, { text });
  const page = await waggle.open(t, `${talk.href}/moderate`, { as: ada, prepare: network.prepare, expected: /409/ });
  network.latency = 700;
  await field(page, "Mild").check();
  await edit("Rude");
  await sees(page, "It is unticked");
  assert.equal(await field(page, "Rude").isChecked(), false);
  await page.route("**/moderation", (route) => edit("Ruder").then(() => route.fallback()), { times: 1 });
  await button(page, "Approve").click();
  await sees(page, "has edited the text since you read it");
  await sees(page, "Ruder");
  assert.deepEqual(await texts(talk, "visible"), []);
});

for (const device of [PHONE, LAPTOP]) {
  test(`new proposals wait behind a button, and move no +, at ${device.viewport.width} px`, async (t) => {
    const { api, href } = await ada.conversation(hive, "decide", PROPOSALS);
    const page = await waggle.open(t, `${href}/vote`, { as: ben, device });
    await button(page, "Add a vote").first().waitFor();
    const order = () => page.locator(".proposal .written").allTextContents();
    const before = await order();
    await ada.post(`${api}/responses/bulk`, { texts: Array.from({ length: 40 }, (_, n) => `Sample ${n}`) });
    await sees(page, `${before.length + 40} proposals`);
    await sees(page, /^\d+ new$/);
    assert.deepEqual((await order()).slice(0, before.length), before);
    await checkScreen(page, "arrivals");
    await button(page, /^\d+ new$/).click();
    await until("all of them", async () => (await order()).length === before.length + 40);
  });
}

test("the feed holds arrivals while someone aims in it, and not for a parked mouse", async (t) => {
  const { api, href } = await ada.conversation(hive, "understand", ["First"]);
  const page = await waggle.open(t, `${href}/listen`, { as: ben });
  const now = Date.now();
  await page.clock.setFixedTime(now);
  await aimAt(button(page, "Like 0"));
  await ada.post(`${api}/responses`, { text: "Second" });
  await sees(page, "1 new");
  await page.clock.setFixedTime(now + 9000);
  await ada.post(`${api}/responses`, { text: "Third" });
  await Promise.all([sees(page, "Second"), sees(page, "Third")]);
});

test("a new blocking question does not slide its Yes under the pointer", async (t) => {
  const own = await ada.hive();
  const agent = await addAgent(waggle, ada, own, "deployer");
  await agent.ask("Tidy the changelog?");
  const page = await waggle.open(t, `${own.href}/inbox`, { as: ada });
  const place = await aimAt(button(page, "Yes"));
  await agent.ask("Revoke every API key?", { blocking: true });
  await sees(page, "1 new");
  await checkScreen(page, "inbox-arrivals");
  await page.mouse.click(...place);
  await sees(item(page, "Tidy the changelog?"), "Answered by Ada Sample");
  await button(page, "1 new").click();
  await button(item(page, "Revoke every API key?"), "Yes").waitFor();
});

test("a double tap on the statement card answers one statement", async (t) => {
  const { api, href } = await ada.conversation(hive, "understand", ["More benches", "More buses", "More trees"]);
  const page = await waggle.open(t, `${href}/understand`, { as: ben, device: PHONE });
  await doubleTap(page.locator(".statement-card .choice-agree"));
  await sees(page, "1 of 3 answered");
  await page.locator(".statement-card .choice-pass").click();
  await sees(page, "2 of 3 answered");
  const given = (await ben.get(`${api}/responses`)).items.map(({ myFeedback }) => myFeedback).filter(Boolean);
  assert.deepEqual(given.sort(), ["agree", "pass"]);
});

test("pressing again while a request is on its way makes nothing twice", async (t) => {
  const own = await ada.hive();
  const page = await waggle.open(t, `${own.href}/members`, { as: ada });
  await button(page, "New invitation link").waitFor();
  const held = [];
  await page.route("**/invites", (route) => held.push(route));
  for (let press = 0; press < 2; press++) await button(page, "New invitation link").click();
  await until("the request", () => held.length);
  await held[0].continue();
  await field(page, "Invitation link").waitFor();
  assert.equal(held.length, 1);
});
