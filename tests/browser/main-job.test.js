// The whole job, by two people who touch nothing but the browser.
import assert from "node:assert/strict";
import { test } from "node:test";

import { button, field, item, link, PASSWORD, PHONE, sees, startWaggle } from "./support/index.js";
import { PROPOSALS, STATEMENTS, SURVEY } from "./support/samples.js";

const waggle = await startWaggle();

async function signUp(page, name) {
  await field(page, "Name").fill(name);
  await field(page, "Email").fill(`${name.split(" ")[0]}@example.org`);
  await field(page, "Password").fill(PASSWORD);
  await button(page, "Create account").click();
}

const tab = (page, name) => link(page.getByRole("navigation", { name: "Conversation" }), name).click();

async function vote(page, proposal, votes) {
  for (let cast = 0; cast < votes; cast++) await button(item(page, proposal), "Add a vote").click();
  await sees(page, "Saved");
}

test("two people go from a consultation file to a decision", async (t) => {
  const ada = await waggle.open(t, "/sign-up");
  const ben = await waggle.open(t, "/", { device: PHONE });

  await t.test("one makes a hive, and the other joins by invitation", async () => {
    await signUp(ada, "Ada Sample");
    await field(ada, "Hive name").fill("Riverside");
    await button(ada, "Create hive").click();
    await link(ada, "Invite people").click();
    await button(ada, "New invitation link").click();
    await ben.goto(await field(ada, "Invitation link").inputValue());
    await signUp(ben, "Ben Sample");
    await sees(ada, "Ben Sample");
    await sees(ben, "Ask your first question");
  });

  await t.test("the wizard previews a file and imports it", async () => {
    await link(ada, "Conversations").click();
    await link(ada, "New conversation").click();
    await field(ada, "Title").fill("What should change?");
    await button(ada, "Continue").click();
    await field(ada, "Choose a file").setInputFiles(SURVEY);
    await sees(ada, "12 responses found");
    await sees(ada, "1 row left out");
    await field(ada, "Keep Ward as an attribute").check();
    await button(ada, "Create and import").click();
    await ada.waitForURL(/listen$/);
    await sees(ada, STATEMENTS[0]);
  });

  await t.test("a response and a like appear live for the other", async () => {
    await ben.getByRole("link", { name: /What should change/ }).click();
    await field(ben, "Your response").fill("The library should open on Saturdays.");
    await button(ben, "Want").click();
    await button(ben, "Send").click();
    const response = item(ada, "The library should open");
    await sees(response, /Want\s*Ben Sample/);
    await button(response, "Like 0").click();
    await button(item(ben, "The library should open"), "Like 1").waitFor();
  });

  await t.test("the map shows, and feedback counts", async () => {
    await tab(ben, "Understand");
    await ben.getByLabel(/^A map of 13 responses/).waitFor({ timeout: 180_000 });
    const card = ben.getByRole("region", { name: "One statement at a time" });
    await button(card, "Agree").click();
    await sees(card, /^1 of \d+ answered/);
  });

  await t.test("a report is made, and a decide conversation stands on it", async () => {
    await tab(ada, "Result");
    await button(ada, "Make a report").click();
    await link(ada, "Start a decide conversation").click();
    await field(ada, "Title").fill("What do we fund first?");
    await button(ada, "Continue").click();
    await button(ada, "Create with this report").click();
    await ada.waitForURL(/listen$/);
    await ben.goto(ada.url());
    const card = ben.getByRole("region", { name: "Linked report" });
    await sees(card, "What should change?");
    await button(card, "Read the report").click();
    await sees(ben.getByRole("dialog"), /13 responses/);
    await ben.keyboard.press("Escape");
  });

  await t.test("both propose", async () => {
    await button(ada, "Paste a list").click();
    await field(ada, "One on each line").fill(PROPOSALS.slice(0, 3).map((text) => `- ${text}`).join("\n"));
    await button(ada, "Add all").click();
    await field(ben, "Your proposal").fill(PROPOSALS[3]);
    await button(ben, "Propose").click();
    await sees(ada, "4 proposals");
    await button(ada, "End proposals").click();
    await link(ben, "Go to the vote").click();
  });

  await t.test("a wallet is spent, reset for good, and spent again", async () => {
    for (const [index, votes] of [7, 7, 1].entries()) await vote(ben, PROPOSALS[index], votes);
    await sees(ben, /^0 of 99 credits left/);
    assert.ok(await button(item(ben, PROPOSALS[3]), "Add a vote").isDisabled());
    await Promise.all([ben.waitForResponse((reply) => reply.request().method() === "DELETE"), button(ben, "Reset").click()]);
    await ben.reload();
    await sees(ben, "99 of 99 credits left");
    await vote(ben, PROPOSALS[1], 5);
    await tab(ada, "Vote");
    await vote(ada, PROPOSALS[1], 2);
    await vote(ada, PROPOSALS[2], 4);
  });

  await t.test("the close shows both the same result", async () => {
    await button(ada, "Close the vote").click();
    await button(ada, "Close and count").click();
    await link(ben, "See the result").click();
    for (const page of [ada, ben]) {
      const first = page.getByRole("main").getByRole("listitem").first();
      await sees(first, PROPOSALS[1]);
      await sees(first, "7 votes");
      await sees(page, "Your ballot is in the public list");
    }
  });
});
