// The wallet, the cards, and the facilitator's settings for a vote.
import assert from "node:assert/strict";
import { test } from "node:test";

import { becomes, button, checkScreen, field, item, link, sees, startWaggle, until } from "./support/index.js";
import { PROPOSALS } from "./support/samples.js";

const waggle = await startWaggle();
const [ada, ben] = [await waggle.person("Ada Sample"), await waggle.person("Ben Sample")];
const hive = await ada.hive([ben]);

async function order(page) {
  await button(page, "Add a vote").first().waitFor();
  return page.locator(".proposal .written").allTextContents();
}

test("a click shows at once, and rolls back when the server refuses it", async (t) => {
  const { api, href, responses } = await ada.conversation(hive, "decide", PROPOSALS);
  const page = await waggle.open(t, `${href}/vote`, { as: ben, expected: /409/ });
  await sees(page, "99 of 99");
  const held = new Promise((hold) => page.route("**/votes", hold, { times: 1 }));
  await button(item(page, PROPOSALS[3]), "Add a vote").click();
  await sees(page, "98 of 99");
  // Meanwhile the same voter spends everything on another device.
  await ben.put(`${api}/votes`, { votes: { [responses[0].id]: 7, [responses[1].id]: 7, [responses[2].id]: 1 } });
  await (await held).continue();
  await sees(page, "was not saved");
  await sees(item(page, PROPOSALS[3]), "Next vote costs 1, and you have 0 left");
  await sees(item(page, PROPOSALS[0]), "49 credits spent");
});

test("a reset can be undone, and a removed proposal gives its credits back", async (t) => {
  const { api, href, responses } = await ada.conversation(hive, "decide", PROPOSALS);
  await ben.put(`${api}/votes`, { votes: { [responses[0].id]: 3, [responses[1].id]: 2 } });
  const page = await waggle.open(t, `${href}/vote`, { as: ben });
  await button(page, "Reset").click();
  await sees(page, "99 of 99");
  await button(page, "Undo").click();
  await sees(page, "Saved");
  assert.equal((await ben.get(`${api}/votes`)).spent, 13);
  await ada.delete(`/responses/${responses[0].id}`);
  await sees(page, "95 of 99");
});

test("300 proposals come in each voter's own lasting order, and can be searched and sorted", async (t) => {
  const { api, href } = await ada.conversation(hive, "decide");
  await ada.post(`${api}/responses/bulk`, { texts: Array.from({ length: 300 }, (_, n) => `Sample ${n}x`) });
  const page = await waggle.open(t, `${href}/vote`, { as: ben });
  const mine = await order(page);
  assert.notDeepEqual(await order(await waggle.open(t, `${href}/vote`, { as: ada })), mine);
  await page.reload();
  assert.deepEqual(await order(page), mine);
  await button(item(page, mine.at(-1)), "Add a vote").click();
  await field(page, "Order").selectOption("mine");
  await sees(page.locator(".proposal").first(), mine.at(-1));
  await field(page, "Search proposals").fill("123x");
  await until("the search", async () => (await order(page)).join() === "Sample 123x");
});

test("voters see the rules, which the first vote fixes", async (t) => {
  const { href } = await ada.conversation(hive, "decide", PROPOSALS);
  const voter = await waggle.open(t, `${href}/vote`, { as: ben });
  const page = await waggle.open(t, `${href}/settings`, { as: ada });
  await page.getByRole("radio", { name: /When you start the vote/ }).check();
  await field(page, "Quorum (optional)").fill("40");
  await button(page, "Save rules").click();
  await sees(voter, "at least 40 voters");
  await sees(voter, "Voting opens when the facilitator starts the vote");
  await button(page, "Start the vote").first().click();
  await button(voter, "Add a vote").first().click();
  await sees(page, "the rules are fixed");
  assert.ok(await field(page, "Quorum (optional)").isDisabled());
});

test("the presenter view warns of a localhost code, counts down, and ends on the result", async (t) => {
  const { api, href, responses } = await ada.conversation(hive, "decide", PROPOSALS);
  await ada.patch(api, { closesAt: new Date(Date.now() + 600_000).toISOString() });
  const page = await waggle.open(t, `${href}/listen`, { as: ada });
  await link(page, "Present").click();
  await button(page, "Create a guest link").click();
  await button(page.getByRole("dialog"), "Create a guest link").click();
  await sees(page, "Phones cannot open this link");
  await sees(page.locator(".presenter"), /Closes in\s*\d+:\d\d/);
  await ben.put(`${api}/votes`, { votes: { [responses[2].id]: 4 } });
  await sees(page, /Voters\s*1/);
  await ada.patch(api, { phase: "closed" });
  await sees(page.locator(".presenter").getByRole("listitem").first(), PROPOSALS[2]);
});

/** A vote on 70 projects, which cost 1 to 70 euros. `unseen` is the last one in Ben's order. */
async function longBallot(rules) {
  const vote = await ada.conversation(hive, "decide", [], { rules });
  const costs = Array.from({ length: 70 }, (_, place) => place + 1);
  await ada.post(`${vote.api}/responses/bulk`, { texts: costs.map((cost) => `Project ${cost}.`), costs });
  const { items } = await ben.post(`${vote.api}/proposal-search?limit=100`);
  await ben.put(`${vote.api}/votes`, { votes: { [items.at(-1).id]: 1 } });
  return { ...vote, texts: items.map(({ text }) => text), unseen: items.at(-1) };
}

test("a long ballot comes a page at a time, while the meter, the search and the order cover all of it", async (t) => {
  const { href, texts, unseen } = await longBallot({ method: "approval", withinFunds: true, funds: { amount: 400, currency: "EUR" } });
  const page = await waggle.open(t, `${href}/vote`, { as: ben });
  const shows = (expected) => becomes(() => page.locator(".proposal .written").allTextContents(), expected);
  await shows(texts.slice(0, 30));
  await sees(page.locator(".wallet"), `€${400 - unseen.cost}`);
  await button(page, "Show more").scrollIntoViewIfNeeded();
  await shows(texts.slice(0, 60));
  await field(page, "Order").selectOption("mine");
  await shows([unseen.text, ...texts.slice(0, 29)]);
  await page.getByRole("searchbox").fill("70.");
  await shows(["Project 70."]);
  await page.getByRole("combobox", { name: /cost/ }).selectOption("4");
  await button(page, "Clear the filters").click();
  await shows([unseen.text, ...texts.slice(0, 29)]);
});

test("a ranking names candidates whose cards are not read, and more cards come only when asked for", async (t) => {
  const { href, texts, unseen } = await longBallot({ method: "ranked" });
  const page = await waggle.open(t, `${href}/vote`, { as: ben });
  await button(page, "Your ranking").click();
  await sees(page.getByRole("region", { name: "Your ranking" }), unseen.text);
  await checkScreen(page, "vote-long-ranking");
  await becomes(() => page.locator(".proposal .written").allTextContents(), texts.slice(0, 30));
  await button(page, "Show more").press("Enter");
  await sees(page.locator(".proposal > :focus"), texts[30]);
});
