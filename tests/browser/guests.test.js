// Guests on phones, over plain HTTP from an origin that the browser does not treat as secure.
import assert from "node:assert/strict";
import { test } from "node:test";

import { becomes, button, checkScreen, download, field, item, link, PHONE, sees, startWaggle, until } from "./support/index.js";
import { PROPOSALS, STATEMENTS } from "./support/samples.js";

const waggle = await startWaggle({ insecure: true });
const ada = await waggle.person("Ada Sample");
const hive = await ada.hive();
const phone = (t, url, options) => waggle.open(t, url, { device: PHONE, ...options });
const BINDING = { rules: { electorate: "ballot_links" } };

test("a guest's first tap is feedback, with no form, and a reload keeps the same guest", async (t) => {
  const { api } = await ada.conversation(hive, "understand", STATEMENTS);
  const { url } = await ada.post(`${api}/guest-links`);
  const page = await phone(t, url);
  assert.deepEqual(await page.evaluate(() => [window.isSecureContext, typeof crypto.randomUUID]), [false, "undefined"]);
  const agree = button(page.getByRole("region", { name: "One statement at a time" }), "Agree");
  const box = await agree.boundingBox();
  assert.ok(box.y + box.height <= PHONE.viewport.height, "Agree is on the first screen");
  await agree.tap();
  await sees(page, "1 of 12 answered");
  await page.reload();
  await sees(page, "1 of 12 answered");
  await page.goto(url);
  await sees(page, "1 of 12 answered");
  assert.equal((await ada.get(`${api}/guest-links`)).items[0].guestCount, 1);
});

test("a new guest's ballot is read while the app downloads, and not again", async (t) => {
  const { api } = await ada.conversation(hive, "decide", PROPOSALS);
  const reads = [];
  async function prepare(context) {
    context.on("request", (request) => reads.push(...(request.url().match(/\/(join$|votes|proposal-search)/g) ?? [])));
    await context.route("**/*.wasm", (route) => until("the reads", () => reads.length === 3).then(() => route.continue()));
  }
  const page = await phone(t, (await ada.post(`${api}/guest-links`, { allowVoting: true })).url, { prepare });
  await sees(page, PROPOSALS[0]);
  await sees(page, "99 of 99 credits left");
  assert.deepEqual(reads.sort(), ["/join", "/proposal-search", "/votes"]);
});

test("a guest writes, hears others live, and finds nothing else of the hive", async (t) => {
  const [open, other] = [await ada.conversation(hive, "understand"), await ada.conversation(hive, "understand")];
  const page = await phone(t, (await ada.post(`${open.api}/guest-links`)).url);
  await field(page, "Your response").fill("From the back row");
  await button(page, "Send").tap();
  await item(page, "From the back row").waitFor();
  await ada.post(`${open.api}/responses`, { text: "From the stage" });
  await sees(page, "From the stage");
  await page.goto(`${open.href}/settings`);
  await sees(page, "This is for facilitators");
  await page.goto(`${other.href}/listen`);
  await button(page, "Sign in").waitFor();
});

test("a member who scans the room's code stays a member", async (t) => {
  const { api } = await ada.conversation(hive, "understand");
  const page = await phone(t, (await ada.post(`${api}/guest-links`)).url, { as: ada });
  await link(page, "Settings").waitFor();
  assert.equal((await ada.get(`${api}/guest-links`)).items[0].guestCount, 0);
});

test("a revoked link ends the visit, and lets nobody else in", async (t) => {
  const { api } = await ada.conversation(hive, "understand");
  const { id, url } = await ada.post(`${api}/guest-links`);
  const page = await phone(t, url, { expected: /40[134]/ });
  await sees(page, "No responses yet");
  await ada.delete(`${api}/guest-links/${id}`);
  await sees(page, "This is not open to you");
  await page.goto(url);
  await sees(page.getByRole("alert"), /link/);
});

test("ballot links are made in bulk, downloaded, printed with QR codes, and voided", async (t) => {
  const { href } = await ada.conversation(hive, "decide", PROPOSALS, BINDING);
  const page = await waggle.open(t, `${href}/share`, { as: ada });
  await field(page, "How many links").fill("30");
  await button(page, "Make ballot links").click();
  const csv = await download(button(page, "Download as CSV"));
  assert.equal(new Set(csv.match(/http:\/\/waggle\.test:\d+\/join\/[^"]+/g)).size, 30);
  await page.getByText("Copy or void one link").click();
  await field(page, "Number on the slip").fill("7");
  await button(page, "Void this link").click();
  await button(page, "Void link").click();
  await sees(page, "Link 7 is void");
  await link(page, "Print slips").click();
  await sees(page, "Ballot 30.");
  await becomes(() => page.getByRole("img", { name: /QR code/ }).count(), 29);
  assert.equal(await page.getByText("Phones cannot open this link").count(), 0);
  assert.equal((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length, 3);
});

test("a second phone cannot read a slip's ballot but may replace it, and the first is told", async (t) => {
  const { api } = await ada.conversation(hive, "decide", PROPOSALS, BINDING);
  const [{ url }] = (await ada.post(`${api}/ballot-links`, { count: 1 })).items;
  const first = await phone(t, url);
  await button(item(first, PROPOSALS[0]), "Add a vote").tap();
  await sees(first, "Saved");
  await first.goto((await ada.post(`${api}/guest-links`)).url);
  await sees(first, "98 of 99 credits left");
  await first.goto(url);
  await sees(first, "98 of 99 credits left");
  const second = await phone(t, url);
  await sees(second, "Only that device can read it");
  await checkScreen(second, "ballot-elsewhere");
  await button(second, "Vote here instead").tap();
  await button(second, "Replace it").tap();
  await button(item(second, PROPOSALS[1]), "Add a vote").tap();
  await sees(second, "Saved");
  await first.reload();
  await sees(first, "The ballot that you cast here was replaced");
});

test("a phone keeps one wallet through two shared links, and a slip asks whose it is", async (t) => {
  const { api, responses } = await ada.conversation(hive, "decide", PROPOSALS);
  const shared = async () => (await ada.post(`${api}/guest-links`, { allowVoting: true })).url;
  const [own, partners] = (await ada.post(`${api}/ballot-links`, { count: 2 })).items;
  const page = await phone(t, await shared());
  await button(item(page, PROPOSALS[0]), "Add a vote").tap();
  await sees(page, "Saved");
  await page.goto(await shared());
  await sees(page, "98 of 99 credits left");
  await page.goto(own.url);
  await sees(page, "Whose slip is this?");
  await checkScreen(page, "whose-slip");
  await button(page, "Mine: I am the same person").tap();
  await sees(page, "98 of 99 credits left");

  await ada.post(`/responses/${responses[0].id}/moderation`, { status: "hidden" });
  await sees(page, "You got 1 credit back");
  await ada.post(`/responses/${responses[0].id}/moderation`, { status: "visible" });
  await sees(page, "with your 1 vote");
  await checkScreen(page, "restored");
  await page.goto(partners.url);
  await button(page, "Someone else's").tap();
  await sees(page, "99 of 99 credits left");
  await page.goto(await shared());
  await sees(page, "98 of 99 credits left");
});

test("a ballot link also admits to the conversation that the vote stands on", async (t) => {
  const source = await ada.conversation(hive, "understand", STATEMENTS);
  await ada.report(source);
  const { api } = await ada.conversation(hive, "decide", [], { ...BINDING, sourceConversationId: source.id });
  const page = await phone(t, (await ada.post(`${api}/ballot-links`, { count: 1 })).items[0].url);
  await link(page, "Listen").tap();
  await link(page, "See what was said").tap();
  await sees(page, "0 of 12 answered");
});

test("a ballot link admits there even after the shared link that the guest came by was revoked", async (t) => {
  const source = await ada.conversation(hive, "understand", STATEMENTS);
  await ada.report(source);
  const shared = await ada.post(`${source.api}/guest-links`);
  const page = await waggle.open(t, shared.url, { device: PHONE, expected: /401|403/ });
  await sees(page, "0 of 12 answered");
  await ada.delete(`${source.api}/guest-links/${shared.id}`);
  const { api } = await ada.conversation(hive, "decide", [], { ...BINDING, sourceConversationId: source.id });
  await page.goto((await ada.post(`${api}/ballot-links`, { count: 1 })).items[0].url);
  await link(page, "Listen").tap();
  await link(page, "See what was said").tap();
  await sees(page, "0 of 12 answered");
  await sees(page, "Personal ballot");
});

test("a guest of the shared link is told why they cannot vote", async (t) => {
  const { api } = await ada.conversation(hive, "decide", PROPOSALS);
  const page = await phone(t, (await ada.post(`${api}/guest-links`)).url);
  await link(page, "Vote").tap();
  await sees(page, "ask the facilitator for a personal ballot link");
  await sees(page, PROPOSALS[0]);
  assert.equal(await button(page, "Add a vote").count(), 0);
});

test("at the close a voter gets a receipt, and finds it in the public list", async (t) => {
  const { api } = await ada.conversation(hive, "decide", PROPOSALS, BINDING);
  const page = await phone(t, (await ada.post(`${api}/ballot-links`, { count: 1 })).items[0].url);
  await button(item(page, PROPOSALS[2]), "Add a vote").tap();
  await sees(page, "Saved");
  await ada.patch(api, { phase: "closed" });
  await sees(page, "Your ballot is in the public list");
  const receipt = await page.locator("code.receipt").textContent();
  assert.match(await download(button(page, "Download ballots.csv")), new RegExp(`${receipt},.+,1`));
});
