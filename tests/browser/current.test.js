// What is on screen is current and true, and a form sends only what was changed.
import assert from "node:assert/strict";
import { test } from "node:test";

import { becomes, button, checkScreen, download, field, item, LAPTOP, listensAsUser, listensTo, PHONE, sees, seesNo, startWaggle, until } from "./support/index.js";
import { line, NETWORK } from "./support/network.js";

const waggle = await startWaggle();
const [ada, ben] = [await waggle.person("Ada Sample"), await waggle.person("Ben Sample")];
const hive = await ada.hive([ben]);
await ada.patch(`${hive.api}/members/${ben.id}`, { role: "admin" });

test("a second admin's settings follow the first's, send only their own change, and mark what is unsaved", async (t) => {
  const [{ api, href }, network] = [await ada.conversation(hive, "decide"), line()];
  const page = await waggle.open(t, `${href}/settings`, { as: ben, device: PHONE, prepare: network.prepare });
  await field(page, "Description (optional)").fill("For the square");
  network.latency = 700;
  await ada.patch(api, { title: "A new title", requiresApproval: true });
  const [request] = await Promise.all([page.waitForRequest((sent) => sent.method() === "PATCH"), button(page, "Save details").click()]);
  assert.deepEqual(Object.values(request.postDataJSON()).filter((value) => value !== null), ["For the square"]);
  await seesNo(page, "Not saved yet");
  await becomes(() => field(page, "Title").inputValue(), "A new title");

  network.latency = 0;
  await field(page, "Title").fill("Never saved");
  await page.reload();
  await page.getByText("Not saved yet").scrollIntoViewIfNeeded();
  await checkScreen(page, "settings-unsaved");
  await button(page, "Discard changes").click();
  await becomes(() => field(page, "Title").inputValue(), "A new title");
});

test("an error is in plain words, and goes when its field changes", async (t) => {
  const { href } = await ada.conversation(hive, "decide");
  const page = await waggle.open(t, `${href}/share`, { as: ada, expected: /400/ });
  await field(page, "How many links").fill("9000");
  await button(page, "Make ballot links").click();
  await sees(page.getByRole("alert"), /^This takes from 1 to 5,?000/);
  await field(page, "How many links").fill("90");
  await page.getByRole("alert").waitFor({ state: "detached" });
});

test("Share sees a slip being used, and a slip opens on the ballot until it is voided", async (t) => {
  const { api, href } = await ada.conversation(hive, "decide");
  const [slip] = (await ada.post(`${api}/ballot-links`, { count: 2 })).items;
  const page = await waggle.open(t, `${href}/share`, { as: ada });
  await page.getByText("Copy or void one link").click();
  await field(page, "Number on the slip").fill(String(slip.number));
  await sees(page, "is unused");
  const voter = await waggle.open(t, `/join/${slip.token}`, { device: PHONE, expected: /40[14]/ });
  await sees(voter, "99 of 99");
  assert.ok(!(await download(button(page, "Download as CSV"))).includes(slip.token));
  await sees(page, "has been opened");
  await ada.delete(`${api}/ballot-links/${slip.id}`);
  await sees(voter, "has been voided");
  await voter.goto(`/join/${slip.token}`);
  await sees(voter, "slip has been voided");
});

for (const device of [PHONE, LAPTOP]) {
  test(`Present shows the first texts, asks how people vote, and drops a revoked code, at ${device.viewport.width} px`, async (t) => {
    const { api, href } = await ada.conversation(hive, "decide", ["Plant trees along the river. ".repeat(30)]);
    const page = await waggle.open(t, `${href}/present`, { as: ada, device });
    await sees(page.getByRole("list", { name: "The latest texts" }), "Plant trees");
    await button(page, "Create a guest link").click();
    await page.getByRole("checkbox", { name: /Let guests vote/ }).check();
    await checkScreen(page, "present-asks");
    await button(page.getByRole("dialog"), "Create a guest link").click();
    await sees(page, "You can vote there too");
    await checkScreen(page, "present-first-texts");
    await ada.post(`${api}/ballot-links`, { count: 2 });
    await ada.delete(`${api}/guest-links/${(await ada.get(`${api}/guest-links`)).items[0].id}`);
    await seesNo(page, "Scan to take part");
    await sees(page, "To vote, scan your own slip");
  });
}

test("Moderate's visible list hears of new texts, and an author hears that theirs was declined", async (t) => {
  const talk = await ada.conversation(hive, "understand", ["First"]);
  const page = await waggle.open(t, `${talk.href}/moderate/visible`, { as: ada });
  await sees(page, "First");
  await listensTo(page, talk);
  await ben.post(`${talk.api}/responses`, { text: "Second" });
  await button(page, "1 new").click();
  await sees(page, "Second");

  await ada.patch(talk.api, { requiresApproval: true });
  const author = await waggle.open(t, (await ada.post(`${talk.api}/guest-links`)).url);
  await author.getByRole("link", { name: "Listen" }).click();
  await field(author, "Your response").fill("Third");
  await button(author, "Send").click();
  await sees(item(author, "Third"), "Waiting for approval");
  await listensAsUser(author);
  const [{ id }] = (await ada.get(`${talk.api}/moderation`)).items;
  await ada.post(`/responses/${id}/moderation`, { status: "hidden" });
  await sees(author, "did not approve your response");
  await seesNo(author, "Waiting for approval");
});

test("starting a vote warns of proposals that wait", async (t) => {
  const { api, href } = await ada.conversation(hive, "decide", [], { requiresApproval: true });
  await ada.post(`${api}/responses`, { text: "Plant trees", anonymous: true });
  const page = await waggle.open(t, `${href}/listen`, { as: ada });
  await sees(item(page, "Plant trees"), /^Proposal$/);
  await button(page, "End proposals").click();
  await sees(page, "1 proposal still waits for approval");
  assert.equal((await ada.get(api)).phase, "listen_open");
});

test("a second device follows the ballot, and counts that were missed in a cut are read again", async (t) => {
  const vote = await ada.conversation(hive, "decide", ["Plant trees"]);
  const wallet = await waggle.open(t, `${vote.href}/vote`, { as: ben });
  await listensAsUser(wallet);
  await sees(wallet, "99 of 99");
  await ben.put(`${vote.api}/votes`, { votes: { [vote.responses[0].id]: 3 } });
  await sees(wallet, "90 of 99");

  const [talk, network] = [await ada.conversation(hive, "understand", ["More benches"]), line()];
  const page = await waggle.open(t, `${talk.href}/understand?q=benches`, { as: ada, prepare: network.prepare, expected: NETWORK });
  await button(page, "Agree 0").waitFor();
  await network.cut();
  await sees(page, "Connection lost");
  await ben.post(`${talk.api}/feedback`, { responseId: talk.responses[0].id, feedback: "agree" });
  network.mend();
  await until("the count", () => button(page, "Agree 1").isVisible());
});
