// The moderation queue, and what others see of it.
import assert from "node:assert/strict";
import { test } from "node:test";

import { button, checkScreen, field, item, link, PHONE, sees, seesNo, startWaggle } from "./support/index.js";

const waggle = await startWaggle();
const [ada, ben] = [await waggle.person("Ada Sample"), await waggle.person("Ben Sample")];
const hive = await ada.hive([ben]);

async function withWaiting(texts) {
  const conversation = await ada.conversation(hive, "understand", [], { requiresApproval: true });
  for (const text of texts) await ben.post(`${conversation.api}/responses`, { text });
  return conversation;
}

const texts = async ({ api }, status) => (await ada.get(`${api}/moderation?status=${status}`)).items.map(({ text }) => text);

test("the queue is worked by keyboard alone", async (t) => {
  const conversation = await withWaiting(["One", "Two", "Three", "Four"]);
  const page = await waggle.open(t, `${conversation.href}/moderate`, { as: ada });
  await sees(page, "Four");
  const order = await page.locator(".queue .written").allTextContents();
  const press = async (keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await Promise.all([sees(page, "Approved 1 response"), sees(page, "Hid 2 responses"), press("jaxjjxh")]);
  assert.deepEqual(await texts(conversation, "visible"), [order[0]]);
  assert.deepEqual(await texts(conversation, "pending"), [order[2]]);
});

test("an arrival never slips under the moderator's key", async (t) => {
  const conversation = await withWaiting(["Read with care"]);
  const page = await waggle.open(t, `${conversation.href}/moderate`, { as: ada });
  await sees(page, "Read with care");
  await page.keyboard.press("j");
  await ben.post(`${conversation.api}/responses`, { text: "Unread" });
  await sees(page, "1 new");
  await page.keyboard.press("a");
  await sees(page, "Approved 1 response");
  assert.deepEqual(await texts(conversation, "visible"), ["Read with care"]);
});

test("an author sees their response wait, and then go through in a bulk approval", async (t) => {
  const { href } = await withWaiting(["One", "Two"]);
  const author = await waggle.open(t, `${href}/listen`, { as: ben, device: PHONE });
  await field(author, "Your response").fill("Three");
  await button(author, "Send").click();
  await sees(item(author, "Three"), "Waiting for approval");
  const page = await waggle.open(t, `${href}/moderate`, { as: ada });
  await field(page, "Select all").click();
  await button(page, "Approve selected").click();
  await sees(page, "Nothing is waiting");
  await seesNo(author, "Waiting for approval");
  await sees(item(author, "Three"), "You");
});

test("a hidden response leaves open feeds at once, is on record, and can be restored", async (t) => {
  const { href } = await ada.conversation(hive, "understand", ["Fine", "Names a neighbour"]);
  const reader = await waggle.open(t, `${href}/listen`, { as: ben });
  await sees(reader, "Names a neighbour");
  const page = await waggle.open(t, `${href}/listen`, { as: ada });
  await button(item(page, "Names a neighbour"), "More actions").click();
  await page.getByRole("menuitem", { name: "Hide" }).click();
  await field(page, "Reason (optional)").fill("Private person");
  await button(page, "Hide").click();
  await seesNo(reader, "Names a neighbour");
  await link(page, "Moderate").click();
  await link(page, "History").click();
  await sees(item(page, "Ada Sample hid this"), "Reason: Private person");
  await link(page, "Hidden").click();
  await button(page, "Restore").click();
  await sees(reader, "Names a neighbour");
});

test("a duplicate proposal is merged into the one that stays", async (t) => {
  const { api, href, responses } = await ada.conversation(hive, "decide", ["Plant trees in the park", "More park trees"]);
  await ben.put(`/responses/${responses[1].id}/like`);
  const page = await waggle.open(t, `${href}/listen`, { as: ada });
  await button(item(page, "More park trees"), "More actions").click();
  await page.getByRole("menuitem", { name: "Merge into another" }).click();
  await field(page, "Find the proposal to keep").fill("plant");
  await button(page, "Keep this one").click();
  await sees(page, "Merged.");
  const { items } = await ada.get(`${api}/responses`);
  assert.deepEqual(items.map(({ text, likeCount }) => [text, likeCount]), [["Plant trees in the park", 1]]);
});

test("the history tells an argument from a response", async (t) => {
  const vote = await ada.conversation(hive, "decide");
  const proposal = await ada.post(`${vote.api}/responses`, { text: "Mend the hall's roof" });
  const argument = await ada.post(`/responses/${proposal.id}/comments`, { text: "Whoever wants this is a fool", side: "against" });
  await ada.post(`/comments/${argument.id}/moderation`, { status: "hidden" });
  await ada.post(`/responses/${proposal.id}/moderation`, { status: "hidden" });
  const page = await waggle.open(t, `${vote.href}/moderate/log`, { as: ada, device: PHONE });
  await sees(item(page, "Whoever wants this"), "Argument");
  assert.equal(await item(page, "Mend the hall's roof").getByText("Argument").count(), 0);
  await checkScreen(page, "moderated-argument");
});
