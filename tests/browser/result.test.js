// The Result tab: reports and their links, and the outcome of a vote.
import assert from "node:assert/strict";
import { test } from "node:test";

import { LAPTOP, PHONE, button, checkScreen, download, field, item, listensTo, sees, seesNo, startWaggle } from "./support/index.js";
import { PROPOSALS, STATEMENTS } from "./support/samples.js";

const waggle = await startWaggle();
const [ada, ben] = [await waggle.person("Ada Sample"), await waggle.person("Ben Sample")];
const hive = await ada.hive([ben]);

const outcome = (page) => page.getByRole("region", { name: "Outcome" });
const report = (page) => page.locator(".report-paper");

function cast(person, vote, counts) {
  return person.put(`${vote.api}/votes`, { votes: Object.fromEntries(counts.map((count, n) => [vote.responses[n].id, count])) });
}

test("a report appears for everyone once it is shared, and the earlier version stays", async (t) => {
  const talk = await ada.conversation(hive, "understand", STATEMENTS.slice(1));
  const [facilitator, member] = [await waggle.open(t, `${talk.href}/result`, { as: ada }), await waggle.open(t, `${talk.href}/result`, { as: ben })];
  await sees(member, "When a facilitator publishes a report");
  await button(facilitator, "Make a report").click();
  await sees(report(facilitator), "Consultation report (draft)");
  await sees(member, "When a facilitator publishes a report");
  await ada.post(`${talk.api}/reports/1/share`);
  await sees(report(member), "11 responses");
  await ben.post(`${talk.api}/responses`, { text: STATEMENTS[0] });
  await button(facilitator, "Make a new version").click();
  await sees(report(facilitator), "12 responses");
  await field(facilitator, "Report version").selectOption("1");
  await sees(report(facilitator), "11 responses");
  await button(facilitator, "Export").click();
  assert.match(await download(facilitator.getByRole("menuitem", { name: "Report as Markdown" })), /11 responses/);
});

test("on paper there is the report and nothing else", async (t) => {
  const talk = await ada.conversation(hive, "understand", STATEMENTS);
  await ada.report(talk);
  const page = await waggle.open(t, `${talk.href}/result`, { as: ada });
  await sees(report(page), "12 responses");
  await page.emulateMedia({ media: "print" });
  assert.equal((await page.locator("body").innerText()).trim(), (await report(page).innerText()).trim());
});

test("a public link shows what its preview did, until it is revoked", async (t) => {
  const COPIES = Array.from({ length: 12 }, (_, n) => `${STATEMENTS[0]} So says street ${n + 10}.`);
  const talk = await ada.conversation(hive, "understand", [...STATEMENTS, ...COPIES]);
  await ada.report(talk);
  const page = await waggle.open(t, `${talk.href}/result`, { as: ada });
  await button(page.getByRole("region", { name: "Report" }), "Share the report").click();
  await button(page, "What a stranger will see").click();
  const preview = page.getByRole("region", { name: "What a stranger will see" });
  await sees(preview, "24 responses");
  await checkScreen(page, "share-report");
  const held = (text) => [...STATEMENTS, ...COPIES].filter((said) => text.includes(said)).length;
  const shown = held(await preview.textContent());
  await button(page, "Make a public link").click();
  const address = await field(page, "Public link").inputValue();
  assert.equal(held(await (await fetch(address)).text()), shown);
  await page.getByLabel("Add the responses that it does not quote").check();
  await sees(preview, /more responses?$/);
  assert.ok(shown < held(await preview.textContent()));
  await button(page, "Revoke").click();
  await button(page, "Revoke link").click();
  await field(page, "Public link").waitFor({ state: "detached" });
  assert.equal((await fetch(address)).status, 404);
});

test("the count is hidden until the close, and then a tie at the cut is declared", async (t) => {
  const vote = await ada.conversation(hive, "decide", PROPOSALS, { rules: { winners: 2, quorum: 2 } });
  await cast(ada, vote, [7, 4]);
  const page = await waggle.open(t, `${vote.href}/result`, { as: ada });
  await sees(page, "1 voter so far. It takes 2");
  await listensTo(page, vote);
  await cast(ben, vote, [2, 0, 4]);
  await sees(page, "2 voters so far, which meets the quorum");
  await seesNo(page, PROPOSALS[0]);
  await ada.patch(vote.api, { phase: "closed" });
  await sees(page, "One proposal wins, and 2 are tied at the cut");
  await sees(item(outcome(page), PROPOSALS[0]), /Wins\s*9 votes\s*2 of 2 voters/);
  await sees(item(outcome(page), PROPOSALS[2]), /Tied\s*4 votes\s*1 of 2 voters/);
});

test("a live count moves with each ballot, and nothing wins without the quorum", async (t) => {
  const vote = await ada.conversation(hive, "decide", PROPOSALS, { resultsVisibility: "live", rules: { quorum: 3 } });
  const page = await waggle.open(t, `${vote.href}/result`, { as: ada });
  await sees(page, "The count so far");
  await listensTo(page, vote);
  await cast(ben, vote, [0, 5]);
  await sees(outcome(page).getByRole("listitem").first(), "5 votes");
  const reads = [];
  page.on("request", (request) => request.url().endsWith("/results") && reads.push(request));
  await cast(ada, vote, [0, 0, 8]);
  await sees(outcome(page).getByRole("listitem").first(), "8 votes");
  assert.equal(reads.length, 0, "the count is pushed");
  await ada.patch(vote.api, { phase: "closed" });
  await sees(page, "The quorum was not met");
  await seesNo(page, /^Wins/);
});

test("a voter finds their ballot in the public list and in the file", async (t) => {
  const vote = await ada.conversation(hive, "decide", PROPOSALS);
  await Promise.all([cast(ada, vote, [3]), cast(ben, vote, [1, 8])]);
  await ada.patch(vote.api, { phase: "closed" });
  const { receipt } = await ben.get(`${vote.api}/votes`);
  for (const device of [PHONE, LAPTOP]) {
    const page = await waggle.open(t, `${vote.href}/result`, { as: ben, device });
    await sees(page, "just as you cast it");
    await checkScreen(page, "outcome");
    assert.ok((await download(button(page, "Download ballots.csv"))).includes(`${receipt},${vote.responses[1].id},8`));
    await button(page, "See all ballots").click();
    await sees(item(page.getByRole("dialog"), receipt), /Yours\s*65 credits/);
  }
});

test("a conversation is archived and then deleted, and a member who has it open is told", async (t) => {
  const talk = await ada.conversation(hive, "understand", [], { title: "Sample mistake" });
  const expected = /404/;
  const [page, member] = [await waggle.open(t, `${talk.href}/settings`, { as: ada, expected }), await waggle.open(t, `${talk.href}/listen`, { as: ben, expected })];
  await listensTo(member, talk);
  await button(page, "Archive").click();
  await sees(member, "This conversation is archived");
  await button(page, "Delete").click();
  await checkScreen(page, "delete-conversation");
  await button(page, "Delete conversation").click();
  await sees(member, "This conversation was deleted");
  await button(page, "Archived").click();
  await sees(page, "None is archived");
});
