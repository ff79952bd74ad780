// From a message to an opened report, and two people in one brief.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as wait } from "node:timers/promises";

import { LAPTOP, PHONE, becomes, button, checkScreen, field, link, sees, seesNo, startWaggle, until } from "./support/index.js";
import { PAGE, startOutside } from "./support/outside.js";

const ASK = "maybe we should look into what other co-ops charge";
const outside = await startOutside();
const env = {
  WAGGLE_CONVERSATION_PLAN: "on",
  WAGGLE_EMBEDDING_MODEL: "off",
  WAGGLE_SEARCH: "searxng",
  WAGGLE_SEARCH_URL: outside.url,
};
const waggle = await startWaggle({ env: { ...env, WAGGLE_SEARCH_TIMEOUT_MS: "6000" } });
const worded = await startWaggle({ env: { ...env, WAGGLE_LLM_URL: `${outside.url}/v1`, WAGGLE_LLM_MODEL: "double" } });
const [ada, ben] = [await waggle.person("Ada Sample"), await waggle.person("Ben Sample")];

async function newRoom(admin = ada, members = [ben]) {
  const hive = await admin.hive(members);
  const { id } = await admin.post(`${hive.api}/rooms`, { name: "General" });
  const say = (person, text) => person.post(`/rooms/${id}/messages`, { text });
  return { id, href: `${hive.href}/rooms/${id}`, say, offer: async () => (await admin.get(`/rooms/${id}/research-offers`)).items[0] };
}

async function write(page, text) {
  await field(page, "Your message").fill(text);
  await page.keyboard.press("Enter");
}

async function openEditor(page) {
  await button(page, "Edit brief").click();
  await sees(page, "Saved.");
  return field(page, "Research brief");
}

const caretTo = (brief, at) => brief.evaluate((field, at) => field.setSelectionRange(at, at), at);
const reads = (brief, text) => becomes(() => brief.inputValue(), text);

test("a message leads to a digest, through a timeout and a retry", async (t) => {
  const room = await newRoom();
  const page = await waggle.open(t, room.href, { as: ada, device: PHONE, expected: /409/ });
  await write(page, ASK);
  await sees(page, "Look into this?");
  await checkScreen(page, "research-offer");
  assert.deepEqual(outside.queries, []);

  outside.stalls = true;
  await button(page, "Start research").click();
  await sees(page, "The web search took too long to answer.");
  outside.stalls = false;
  await button(page, "Retry research").click();
  await link(page, "Open report").click();
  await sees(page, PAGE.content);
  assert.equal(await link(page, PAGE.title).first().getAttribute("href"), PAGE.url);
  await checkScreen(page, "research-report");
  await write(page, "/research more please");
  await sees(page, "A report's chat cannot start research.");
});

test("with a chat model the brief is worded, and the report cites only what was found", async (t) => {
  const cleo = await worded.person("Cleo Sample");
  const page = await worded.open(t, (await newRoom(cleo, [])).href, { as: cleo });
  await write(page, ASK);
  await sees(page, "Find the fees of other co-ops.");
  await button(page, "Start research").click();
  await link(page, "Open report").click();
  await sees(page, "The usual fee is 25 a month.");
  await seesNo(page, "Invented.");
  await checkScreen(page, "research-report");
});

test("two people type in one brief, one of them offline for a while, and lose nothing", async (t) => {
  const room = await newRoom();
  await room.say(ada, ASK);
  const first = await waggle.open(t, room.href, { as: ada, device: LAPTOP });
  const second = await waggle.open(t, room.href, { as: ben, expected: /ERR_INTERNET_DISCONNECTED/ });
  const [hers, his] = [await openEditor(first), await openEditor(second)];
  await Promise.all([caretTo(hers, 0), caretTo(his, ASK.length)]);
  await Promise.all([first.keyboard.type("🐝 Q: "), second.keyboard.type(" in Ghent")]);

  const input = await first.context().newCDPSession(first);
  await input.send("Input.imeSetComposition", { text: "はち", selectionStart: 2, selectionEnd: 2 });
  await second.keyboard.type(" 😀");
  await until("his edit to arrive", async () => (await room.offer()).brief.endsWith("😀"));
  await second.context().setOffline(true);
  await second.keyboard.type(" and Lille");
  await sees(second, "Your edits are kept");
  await input.send("Input.insertText", { text: "蜂" });
  await first.keyboard.type("! ");
  await second.context().setOffline(false);
  const merged = `🐝 Q: 蜂! ${ASK} in Ghent 😀 and Lille`;
  await Promise.all([reads(hers, merged), reads(his, merged)]);

  await room.say(ben, "also include their joining fees");
  await sees(first, "Said since:");
  assert.equal((await room.offer()).brief, merged);
  await checkScreen(first, "research-editor");
  await button(second, "Done").click();
  await his.waitFor({ state: "detached" });
  await first.keyboard.type("Last. ");
  await button(first, "Start research").click();
  await sees(second, "Started by Ada Sample");
  await sees(second, `蜂! Last. ${ASK}`);
});

test("edits that were never sent are back after a reload, and are in the brief that starts", async (t) => {
  const room = await newRoom();
  await room.say(ada, ASK);
  const page = await waggle.open(t, room.href, { as: ada, device: PHONE, expected: /ERR_FAILED/ });
  const brief = await openEditor(page);
  await page.route("**/draft", (route) => route.abort());
  await brief.fill("What do co-ops charge?");
  await sees(page, "Your edits are kept");
  await checkScreen(page, "research-editor");
  await page.reload();
  await button(page, "Start research").click();
  await page.unroute("**/draft");
  await sees(page, "Started by Ada Sample");
  assert.equal((await room.offer()).brief, "What do co-ops charge?");
});

test("a thread with no options can be decided", async (t) => {
  const room = await newRoom();
  await room.say(ada, "Where should we hold the next meeting?");
  const page = await waggle.open(t, room.href, { as: ada, device: PHONE });
  await page.getByRole("button", { name: /^Deciding/ }).click();
  await checkScreen(page, "research-thread-without-options");
  await button(page, "Mark as decided").click();
  await sees(page, "Decided by Ada Sample");
});

test("a message's menu names the unmet bound, and a thread is decided by a click", async (t) => {
  const room = await newRoom();
  await room.say(ada, "Should we meet in Ghent or Lille?");
  await room.say(ben, "Lille is too far but Ghent works");
  for (const device of [PHONE, LAPTOP]) {
    const page = await waggle.open(t, room.href, { as: ada, device });
    await button(page, "Message menu").first().click();
    await page.getByRole("menuitem", { name: "Show analysis" }).click();
    await sees(page, "must be at least 0.8");
    await checkScreen(page, "research-analysis");
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: /^Deciding/ }).click();
    await sees(page, "Against · Ben Sample");
    await checkScreen(page, "research-threads");
    await button(page, device === PHONE ? "Decide" : "Reopen").first().click();
    await sees(page, device === PHONE ? "Decided by Ada Sample" : "Discard");
  }
});

test("a dismissal is undone, and a mention in a report's chat opens the report at it", async (t) => {
  const room = await newRoom();
  await room.say(ada, ASK);
  const page = await waggle.open(t, room.href, { as: ben, device: PHONE });
  await button(page, "Dismiss").click();
  await sees(page, "Research offer dismissed");
  await checkScreen(page, "research-dismissed");
  await button(page, "Bring it back").click();
  await button(page, "Start research").click();
  await link(page, "Open report").waitFor();
  const { roomId, hiveId } = await ada.get(`/documents/${(await room.offer()).request.documentId}`);
  await ada.post(`/rooms/${roomId}/messages`, { text: "@Ben is this right?" });
  await page.goto(`/hives/${hiveId}/notices`);
  await page.getByRole("link", { name: "is this right?" }).click();
  await sees(page, PAGE.content);
  const marked = page.locator("article[aria-current]").filter({ hasText: "is this right?" });
  await until("the mention in view", async () => (await marked.boundingBox()).y < PHONE.viewport.height);
});

test("a double click on Put to a poll makes one, and a reload keeps the panel open", async (t) => {
  const room = await newRoom();
  await room.say(ada, "Should we meet in Ghent or Lille?");
  const page = await waggle.open(t, room.href, { as: ben });
  await page.getByRole("button", { name: /^Deciding/ }).click();
  await page.waitForURL(/deciding/);
  await page.reload();
  await page.route(/\/polls$/, (route) => wait(300).then(() => route.continue()));
  await button(page, "Put to a poll").dblclick();
  await sees(page, "0 of 2 voted");
  assert.equal((await ada.get(`/rooms/${room.id}/polls`)).items.length, 1);
});
