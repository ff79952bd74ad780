// Budgets, ranked elections and motions, from the wizard to the result, on a phone and by keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, becomes, button, checkScreen, field, item, link, sees, startWaggle } from "./support/index.js";
import { press, write } from "./support/keyboard.js";

const waggle = await startWaggle();
const [ada, ben] = [await waggle.person("Ada Sample"), await waggle.person("Ben Sample")];
const hive = await ada.hive([ben]);
const votesOf = async (api) => (await ben.get(`${api}/votes`)).votes;

test("a budget goes from the wizard, by basket and paper, to a result that tells a loser why", async (t) => {
  const page = await waggle.open(t, hive.href, { as: ada, device: PHONE });
  await page.getByText("New conversation").filter({ visible: true }).first().click();
  await page.getByRole("radio", { name: /^Decide/ }).check();
  await field(page, "Title").fill("What do we build?");
  await page.getByRole("radio", { name: /How to spend a budget/ }).check();
  await field(page, "Funds").fill("100000");
  await field(page, "Currency").fill("EUR");
  await page.getByRole("radio", { name: /Fill a basket/ }).check();
  await checkScreen(page, "budget-wizard");
  await button(page, "Continue").click();
  await button(page, "Continue without a report").click();
  await button(page, "Paste a list").click();
  await field(page, "One on each line").fill("Hall; 50000\nRoof; 50000\nSwings; 40000");
  await button(page, "Add all").click();
  await sees(page, "3 proposals");
  await button(page, "Start the vote").first().click();
  const href = new URL(page.url()).pathname.replace(/\/listen$/, "");

  const voter = await waggle.open(t, `${href}/vote`, { as: ben, device: PHONE });
  await press(button(item(voter, "Hall"), "Choose"));
  await sees(voter, "€50,000 of €100,000 left");
  await sees(voter, "Saved. Your ballot counts.");
  await press(item(voter, "Roof").getByText("Arguments (0)"));
  await write(field(voter, "Your argument"), "It leaks");
  await press(button(voter, "Add the argument"));
  await sees(voter, "Arguments (1)");
  await checkScreen(voter, "budget-ballot");

  await page.goto(`${href}/paper`);
  await field(page, "One paper on each line").fill(`${"1 2\n".repeat(5)}${"3\n".repeat(4)}`);
  await button(page, "Enter this batch").click();
  await sees(page, "9 paper ballots are entered");
  await checkScreen(page, "paper");
  const [{ id }] = (await ada.get(`${hive.api}/conversations`)).items;
  await ada.patch(`/conversations/${id}`, { phase: "closed" });
  await voter.goto(`${href}/result`);
  await sees(voter, "2 of 3 proposals funded, with €90,000 of €100,000");
  await sees(item(voter, /Roof.*Not funded/), /went to “Hall”/);
  await checkScreen(voter, "budget-result");
});

test("a ranking is made by keys alone, and a tie leads to a run-off in one click", async (t) => {
  const { api, href, responses } = await ada.conversation(hive, "decide", ["Ann", "Bob", "Cat"], { rules: { method: "ranked" } });
  const [ann, bob, cat] = responses.map(({ id }) => id);
  const voter = await waggle.open(t, `${href}/vote`, { as: ben, device: PHONE });
  for (const name of ["Bob", "Cat"]) await press(button(item(voter, name), "Rank next"));
  await press(button(voter, "Move up").last());
  await becomes(() => votesOf(api), { [cat]: 1, [bob]: 2 });
  await checkScreen(voter, "ranked-ballot");

  await ada.post(`${api}/paper-ballots`, { ballots: [ann, ann, ann, bob, bob].map((id) => ({ votes: { [id]: 1 } })) });
  await ada.patch(api, { phase: "closed" });
  const page = await waggle.open(t, `${href}/result`, { as: ada });
  await sees(page, "Stage 2");
  await checkScreen(page, "ranked-result");
  assert.deepEqual((await ada.get(`${api}/results`)).winnerIds, [ann], "a tie looks back to the first stage");

  const tied = await ada.conversation(hive, "decide", ["Dan", "Eve"], { rules: { method: "ranked" } });
  await ada.post(`${tied.api}/paper-ballots`, { ballots: tied.responses.map(({ id }) => ({ votes: { [id]: 1 } })) });
  await ada.patch(tied.api, { phase: "closed" });
  await page.goto(`${tied.href}/result`);
  await button(page, "Hold a run-off").click();
  await link(page, "See the last round").waitFor();
});

test("an abstention is a ballot, and the result says what a motion needed", async (t) => {
  const rules = { method: "motion", threshold: "two_thirds" };
  const { api, href, responses } = await ada.conversation(hive, "decide", ["Sell the van"], { rules });
  const [{ id }] = responses;
  const voter = await waggle.open(t, `${href}/vote`, { as: ben, device: PHONE });
  await press(button(voter, "Abstain"));
  await becomes(() => votesOf(api), { [id]: 0 });
  await checkScreen(voter, "motion-ballot");
  await ada.post(`${api}/paper-ballots`, { ballots: [1, 1, 1, 1, 1, -1, -1, -1, -1].map((mark) => ({ votes: { [id]: mark } })) });
  await ada.patch(api, { phase: "closed" });
  await voter.goto(`${href}/result`);
  await sees(item(voter, "Not carried"), "It needed 6 of 9.");
  await checkScreen(voter, "motion-result");
});
