// Polls, as two people in one room meet them.
import assert from "node:assert/strict";
import { test } from "node:test";

import { becomes, button, checkScreen, field, LAPTOP, PHONE, sees, seesNo, startWaggle } from "./support/index.js";

const waggle = await startWaggle();
const [ada, ben] = [await waggle.person("Ada Sample"), await waggle.person("Ben Sample")];
const hive = await ada.hive([ben]);

const option = (page, text) => page.locator(".poll-option").filter({ hasText: text });
const widths = (page) => page.locator(".poll-bar").evaluateAll((bars) => bars.map((bar) => bar.style.width).join(" "));
const seesBars = (page, expected) => becomes(() => widths(page), expected);

test("one makes a poll with /poll, the other votes, changes and retracts, and the deadline collapses it", async (t) => {
  const room = await ada.room(hive);
  const [maker, voter] = [await waggle.open(t, room.href, { as: ada }), await waggle.open(t, room.href, { as: ben, device: PHONE })];
  await field(maker, "Your message").fill("/poll Open on Sundays?");
  await field(maker, "Your message").press("Enter");
  await button(maker, "Yes / No / Abstain").click();
  await button(maker, "Start the poll").click();

  await option(voter, "Yes").click();
  await field(voter, "Your reason").fill("Shift workers need it");
  await button(voter, "Save reason").click();
  await sees(maker, "Shift workers need it");
  await seesBars(maker, "100% 0% 0%");
  await option(voter, "Abstain").click();
  await seesBars(maker, "0% 0% 100%");
  await seesNo(maker, "Shift workers need it");
  await button(voter, "Retract vote").click();
  await seesBars(maker, "0% 0% 0%");

  // The form counts a deadline from the browser's clock, so this one is thirty seconds away.
  await button(maker, "New poll").click();
  await field(maker, "Question").fill("Soup today?");
  await button(maker, "Priority").click();
  await field(maker, "Deadline").selectOption("Closes in 5 minutes");
  await maker.clock.setFixedTime(Date.now() - 270_000);
  await button(maker, "Start the poll").click();
  await option(voter, "High").click();
  await sees(voter, "“High” won, with 1 of 1 voter");
  assert.equal(await option(voter, "High").isVisible(), false);
});

test("another's vote leaves a reason that is being typed, and one against one closes as a tie", async (t) => {
  const room = await ada.room(hive);
  const poll = await ada.post(`${room.api}/polls`, { question: "Paint?", options: [{ text: "Green" }, { text: "Blue" }] });
  const page = await waggle.open(t, room.href, { as: ada });
  await option(page, "Green").click();
  await field(page, "Your reason").fill("Half a tho");
  await ben.post(`/polls/${poll.id}/vote`, { optionIds: [poll.options[1].id] });
  await seesBars(page, "50% 50%");
  assert.equal(await page.locator(":focus").inputValue(), "Half a tho");
  await button(page, "Close poll").click();
  await button(page, "Close the poll").click();
  await sees(page, "A tie between “Green” and “Blue”, with 1 vote each");
});

test("a lively room, the poll form and the statistics pass the checks on a phone and a laptop", async (t) => {
  const room = await ada.room(hive, ["The hall is free on **two** evenings:\n\n- Tuesday\n- Thursday", "مرحبا بالجميع"]);
  const bot = waggle.client((await ada.post(`${hive.api}/agents`, { name: "Planner" })).token);
  const options = [{ text: "Tuesday", description: "Before the market" }, { text: "Thursday" }];
  for (const question of ["When did we meet last month?", "Which evening do we meet?"]) {
    const poll = await ada.post(`${room.api}/polls`, { question, options, llmsCanVote: true });
    for (const [voter, place, reason] of [[ada, 0], [bot, 0, "Fewer clashes in the calendar"], [ben, 1, "I work late on Tuesdays"]]) {
      await voter.post(`/polls/${poll.id}/vote`, { optionIds: [poll.options[place].id], reason });
    }
    if (question.includes("last")) await ada.post(`/polls/${poll.id}/close`);
  }
  await bot.post(`${room.api}/messages`, { text: "@Ben the agenda is at https://example.org/agenda, under `drafts`." });
  for (const device of [PHONE, LAPTOP]) {
    const page = await waggle.open(t, room.href, { as: ben, device });
    await sees(page, "Fewer clashes");
    await checkScreen(page, "room");
    await page.getByText("3 of 3 voted").last().click();
    await page.getByText("“Tuesday” won").click();
    await sees(page, "Consensus is the share");
    await checkScreen(page, "room-analytics");
    await button(page, "New poll").click();
    await button(page, "Consent").click();
    await checkScreen(page, "poll-form");
    await page.goto(`${hive.href}/rooms/statistics`);
    await sees(page, "Made by agents");
    await checkScreen(page, "poll-statistics");
  }
});
