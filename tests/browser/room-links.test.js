// A link leads to the very message, and a poll does what was meant, on a slow network with someone else in the room.
import assert from "node:assert/strict";
import { test } from "node:test";

import { addAgent } from "./support/agents.js";
import { becomes, button, checkScreen, field, LAPTOP, PHONE, sees, seesNo, startWaggle, until } from "./support/index.js";
import { line } from "./support/network.js";

const waggle = await startWaggle();
const [ada, ben, zoe] = await Promise.all(["Ada Sample", "Ben Sample", "Zoë Sample"].map(waggle.person));
const hive = await ada.hive([ben, zoe, await waggle.person("Ben Other-Sample")]);

const { prepare } = Object.assign(line(), { latency: 300 });
const numbered = (from, count) => Array.from({ length: count }, (_, place) => `Message ${from + place}.`);
const option = (page, text) => page.locator(".poll-option").filter({ hasText: text });
const options = ["Yes", "No", "Abstain"].map((text) => ({ text }));

async function seesMarked(page, text) {
  const marked = page.locator("article[aria-current]").filter({ hasText: text });
  await until(`${text} in view`, async () => {
    const { y } = await marked.boundingBox();
    return y > 0 && y < page.viewportSize().height / 2;
  });
}

test("a notice opens the room at its message, from where it pages both ways", async (t) => {
  const room = await ada.room(hive, [...numbered(1, 40), "@Zoe the hall is booked", ...numbered(42, 90)]);
  const page = await waggle.open(t, `${hive.href}/notices`, { as: zoe, device: PHONE, prepare });
  await page.getByRole("img", { name: "Something waits for you" }).waitFor();
  await page.getByRole("link", { name: "the hall is booked" }).click();
  await seesMarked(page, "the hall is booked");
  await checkScreen(page, "room-linked");
  await ben.post(`${room.api}/messages`, { text: "Message 132." });
  await button(page, "1 new").waitFor();
  const scrollTo = (top) => page.locator(".room-scroller").evaluate((scroller, top) => scroller.scrollTo(0, top), top);
  for (const [top, text] of [[-1e6, "Message 1."], [0, "Message 132."]]) {
    await until(text, async () => (await scrollTo(top), page.getByText(text).count()));
  }
  await becomes(() => page.getByRole("log").getByRole("article").count(), 132);
});

test("a search is kept by Back and reload, and its match opens at the poll whose reason it is", async (t) => {
  const room = await ada.room(hive);
  const poll = await ada.post(`${room.api}/polls`, { question: "Hold a fair?", options });
  await ben.post(`/polls/${poll.id}/vote`, { optionIds: [poll.options[0].id], reason: "Más participación" });
  for (const text of numbered(1, 60)) await ben.post(`${room.api}/messages`, { text });
  const page = await waggle.open(t, `${hive.href}/log`, { as: ada, prepare });
  await field(page, "Search in your own words").fill("100% fair & square");
  await page.waitForURL(/q=100/);
  await page.keyboard.press("Control+k");
  await field(page, "Search everything").fill("participacion");
  await page.getByRole("option", { name: "Más participación" }).click();
  await seesMarked(page, "Hold a fair?");
  await checkScreen(page, "room-linked");
  await button(page, "Jump to the latest").click();
  await sees(page, "Message 60.");
  for (const go of [() => page.goBack(), () => page.reload()]) {
    await go();
    await page.getByRole("option", { name: "Más participación" }).waitFor();
    assert.equal(await field(page, "Search in your own words").inputValue(), "100% fair & square");
  }
});

test("an option stays under the pointer, so two clicks on Yes are one vote for Yes", async (t) => {
  for (const [device, earlier] of [[LAPTOP, 0], [PHONE, 25]]) {
    const room = await ada.room(hive, numbered(1, earlier));
    const poll = await ada.post(`${room.api}/polls`, { question: "Paint the hall?", options });
    const page = await waggle.open(t, room.href, { as: ben, device, prepare });
    await option(page, "Yes").click();
    const { x, y } = await option(page, "Yes").boundingBox();
    await page.mouse.move(x + 30, y + 10);
    await ada.post(`/polls/${poll.id}/vote`, { optionIds: [poll.options[1].id], reason: "It was painted last spring" });
    await sees(page, "2 of 4 voted");
    await until("Yes to be where it was", async () => Math.abs((await option(page, "Yes").boundingBox()).y - y) < 2);
    await page.mouse.dblclick(x + 30, y + 10);
    assert.equal(await option(page, "Yes").getAttribute("aria-pressed"), "true");
    assert.deepEqual((await ben.get(`/polls/${poll.id}`)).myOptionIds, [poll.options[0].id]);
  }
});

test("a second device shows the vote that the first cast in an anonymous poll", async (t) => {
  const room = await ada.room(hive);
  const poll = await ada.post(`${room.api}/polls`, { question: "Trust the chair?", options, anonymous: true });
  const page = await waggle.open(t, room.href, { as: ben, prepare });
  await option(page, "Yes").click();
  await sees(page, "1 of 4 voted");
  await ben.post(`/polls/${poll.id}/vote`, { optionIds: [poll.options[1].id] });
  await until("the other device's vote", async () => (await option(page, "No").getAttribute("aria-pressed")) === "true");
});

test("a poll says whose question it decides, and when it no longer does", async (t) => {
  const room = await ada.room(hive);
  const agent = await addAgent(waggle, ada, hive, "deployer");
  const decision = await agent.ask("Deploy tonight?", { context: "The checks passed: https://example.org/run/7" });
  await ada.post(`/decisions/${decision.id}/escalate`, { to: "poll", roomId: room.id });
  const page = await waggle.open(t, room.href, { as: ben, device: PHONE, prepare });
  await sees(page, "A question from deployer. The winner becomes the answer.");
  await sees(page, "The checks passed");
  await checkScreen(page, "poll-from-question");
  await agent.post(`/decisions/${decision.id}/withdraw`);
  await sees(page, "It was withdrawn, so this poll decides nothing.");
});

test("the composer asks which Ben, and says that a poll has 12 options at most", async (t) => {
  const room = await ada.room(hive);
  const page = await waggle.open(t, room.href, { as: ada, device: PHONE });
  await field(page, "Your message").fill("@Be");
  await page.getByRole("option", { name: "@Ben Sample" }).waitFor();
  await field(page, "Your message").fill("@Ben, can you lock up?");
  await button(page, "Send").click();
  await sees(page, "fits more than one member");
  await checkScreen(page, "which-member");
  await button(page, "Ben Sample").click();
  await sees(page.getByRole("log"), "@Ben Sample, can you lock up?");
  await seesNo(page, "Who do you mean?");
  await field(page, "Your message").fill(`/poll Which day? | ${numbered(1, 14).join(" | ")}`);
  await button(page, "Send").click();
  await sees(page, "12 options is the most that a poll can have. Left out: “Message 13.” and “Message 14.”");
});
