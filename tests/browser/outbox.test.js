// Nothing that was tapped or typed is lost, on a slow or broken line.
import assert from "node:assert/strict";
import { test } from "node:test";

import { button, checkScreen, field, item, link, PHONE, sees, seesNo, startWaggle, until } from "./support/index.js";
import { line, NETWORK } from "./support/network.js";

const waggle = await startWaggle();
const [ada, ben] = [await waggle.person("Ada Sample"), await waggle.person("Ben Sample")];
const hive = await ada.hive([ben]);

async function onLine(t, href, options) {
  const network = line();
  return [await waggle.open(t, href, { as: ben, prepare: network.prepare, expected: NETWORK, ...options }), network];
}

test("votes tapped in a cut wait in view, and then count once, through lost replies and a reload", async (t) => {
  const { api, href } = await ada.conversation(hive, "decide", ["Plant trees"]);
  const [page, network] = await onLine(t, `${href}/vote`, { device: PHONE });
  await sees(page, "Plant trees");
  await network.cut();
  await button(page, "Add a vote").click({ clickCount: 7 });
  await sees(page, "7 changes waiting");
  await sees(page.locator(".wallet"), /50 of 99 credits left\s*7 waiting/);
  await checkScreen(page, "outbox-votes");
  Object.assign(network, { down: false, deaf: true });
  await until("the first vote", async () => (await ben.get(`${api}/votes`)).spent === 1);
  network.mend().latency = 700;
  await page.reload();
  await sees(page.locator(".wallet"), /50 of 99 credits left\s*Saved/);
  assert.equal((await ben.get(`${api}/votes`)).spent, 49);
});

test("a request that stays silent is tried again", async (t) => {
  const { api, href } = await ada.conversation(hive, "decide", ["Plant trees"]);
  const page = await waggle.open(t, `${href}/vote`, { as: ben, expected: NETWORK });
  await sees(page, "99 of 99");
  await page.route("**/votes", () => {}, { times: 1 });
  await button(page, "Add a vote").click();
  await sees(page, "Saved");
  assert.equal((await ben.get(`${api}/votes`)).spent, 1);
});

test("undoing a reset brings back every vote but those on a proposal that was hidden meanwhile", async (t) => {
  const { api, href, responses } = await ada.conversation(hive, "decide", ["Plant trees", "Fell trees"]);
  await ben.put(`${api}/votes`, { votes: { [responses[0].id]: 3, [responses[1].id]: 2 } });
  const page = await waggle.open(t, `${href}/vote`, { as: ben });
  await button(page, "Reset").click();
  await until("the reset", async () => (await ben.get(`${api}/votes`)).spent === 0);
  await ada.post(`/responses/${responses[1].id}/moderation`, { status: "hidden" });
  await button(page, "Undo").click();
  await sees(page.locator(".wallet"), /90 of 99 credits left\s*Saved/);
});

test("quick poll ticks are all stored, and a message is sent after its room was left", async (t) => {
  const room = await ada.room(hive);
  const days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"];
  const poll = await ada.post(`${room.api}/polls`, { question: "When?", allowMultiple: true, options: days.map((text) => ({ text })) });
  const [page, network] = await onLine(t, room.href);
  await sees(page, "Friday");
  network.latency = 700;
  for (const day of days) await page.locator(".poll-option").filter({ hasText: day }).click();
  await until("five ticks", async () => (await ben.get(`/polls/${poll.id}`)).myOptionIds.length === 5);
  await network.cut();
  await field(page, "Your message").fill("On my way");
  await field(page, "Your message").press("Enter");
  await sees(page, "Not sent yet");
  await link(page, "Members").click();
  network.mend();
  await until("the message", async () => (await ada.get(`${room.api}/messages`)).items[0].text === "On my way");
});

test("a guest's response and feedback outlast a cut, and a refused text goes back to its field", async (t) => {
  const { api } = await ada.conversation(hive, "understand", ["More benches"]);
  const { token } = await ada.post(`${api}/guest-links`);
  const [page, network] = await onLine(t, `/join/${token}`, { as: undefined, device: PHONE, expected: /net::ERR_|WebSocket|409/ });
  await sees(page, "0 of 1 answered");
  await network.cut();
  await page.locator(".statement-card .choice-agree").click();
  await link(page, "Listen").click();
  await field(page, "Your response").fill("Hard-won words");
  await button(page, "Send").click();
  await sees(page, "2 changes waiting");
  await checkScreen(page, "outbox-response");
  network.mend();
  await page.reload();
  await sees(item(page, "Hard-won words"), "You");
  await until("the feedback", async () => (await ada.get(`${api}/responses`)).items[1].counts.agree === 1);

  await network.cut();
  await field(page, "Your response").fill("Too late");
  await button(page, "Send").click();
  await ada.patch(api, { phase: "vote_open" });
  network.mend();
  await sees(page, "Your response was not saved");
  await seesNo(page, "waiting");
  await sees(page, "The responses are in");
  await ada.patch(api, { phase: "listen_open" });
  await until("the text", async () => (await field(page, "Your response").inputValue()) === "Too late");
});
