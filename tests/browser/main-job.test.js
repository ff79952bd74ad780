// The whole job, by two people who touch nothing but the browser: once by pointer, and once by keyboard alone.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";

import { button, field, item, link, PASSWORD, PHONE, sees, startWaggle } from "./support/index.js";
import * as keyboard from "./support/keyboard.js";
import { PROPOSALS, STATEMENTS, SURVEY } from "./support/samples.js";

const waggle = await startWaggle();
const pointer = {
  press: (control) => control.click(),
  write: (control, text) => control.fill(text),
  choose: (control, label) => control.selectOption({ label }),
};

async function signUp(hand, page, name) {
  await hand.write(field(page, "Name"), name);
  await hand.write(field(page, "Email"), `${randomUUID()}@example.org`);
  await hand.write(field(page, "Password"), PASSWORD);
  await hand.press(button(page, "Create account"));
}

const tab = (hand, page, name) => hand.press(link(page.getByRole("navigation", { name: "Conversation" }), name));

async function vote(hand, page, proposal, votes) {
  for (let cast = 0; cast < votes; cast++) await hand.press(button(item(page, proposal), "Add a vote"));
  await sees(page, "Saved");
}

async function wholeJob(t, hand) {
  const ada = await waggle.open(t, "/sign-up");
  const ben = await waggle.open(t, "/", { device: PHONE });

  await t.test("one makes a hive, and the other joins by invitation", async () => {
    await signUp(hand, ada, "Ada Sample");
    await hand.write(field(ada, "Hive name"), "Riverside");
    await hand.press(button(ada, "Create hive"));
    await hand.press(link(ada, "Invite people"));
    await hand.press(button(ada, "New invitation link"));
    await ben.goto(await field(ada, "Invitation link").inputValue());
    await signUp(hand, ben, "Ben Sample");
    await sees(ada, "Ben Sample");
    await sees(ben, "Ask your first question");
  });

  await t.test("the wizard previews a file and imports it", async () => {
    await hand.press(link(ada, "Conversations"));
    await hand.press(link(ada, "New conversation"));
    await hand.write(field(ada, "Title"), "What should change?");
    await hand.press(button(ada, "Continue"));
    const [chooser] = await Promise.all([ada.waitForEvent("filechooser"), hand.press(field(ada, "Choose a file"), "Space")]);
    await chooser.setFiles(SURVEY);
    await sees(ada, "12 responses found");
    await sees(ada, "1 row left out");
    await hand.choose(field(ada, "Role of Ward"), "Attribute");
    await hand.press(button(ada, "Create and import"));
    await ada.waitForURL(/listen$/);
    await sees(ada, STATEMENTS[0]);
  });

  await t.test("a response and a like appear live for the other", async () => {
    await hand.press(ben.getByRole("link", { name: /What should change/ }));
    await hand.write(field(ben, "Your response"), "The library should open on Saturdays.");
    await hand.press(button(ben, "Want"));
    await hand.press(button(ben, "Send"));
    const response = item(ada, "The library should open");
    await sees(response, /Want\s*Ben Sample/);
    await hand.press(button(response, "Like 0"));
    await button(item(ben, "The library should open"), "Like 1").waitFor();
  });

  await t.test("the map shows, and feedback counts", async () => {
    await tab(hand, ben, "Understand");
    await ben.getByLabel(/^A map of 13 responses/).waitFor({ timeout: 180_000 });
    const card = ben.getByRole("region", { name: "One statement at a time" });
    await hand.press(button(card, "Agree"));
    await sees(card, /^1 of \d+ answered/);
  });

  await t.test("a report is made, and a decide conversation stands on it", async () => {
    await tab(hand, ada, "Result");
    await hand.press(button(ada, "Make a report"));
    await ada.locator(".report-paper").waitFor();
    await hand.press(button(ada.getByRole("region", { name: "Report" }), "Share the report"));
    await sees(ada.getByRole("dialog"), "Highlighted words do not go out");
    await hand.press(button(ada, "Share in the conversation"));
    await sees(ada, "Members and guests can now read the report");
    await hand.press(button(ada.getByRole("dialog"), "Close"));
    await hand.press(link(ada, "Start a decide conversation"));
    await hand.write(field(ada, "Title"), "What do we fund first?");
    await hand.press(button(ada, "Continue"));
    await hand.press(button(ada, "Create with this report"));
    await ada.waitForURL(/listen$/);
    await ben.goto(ada.url());
    const card = ben.getByRole("region", { name: "Linked report" });
    await sees(card, "What should change?");
    await hand.press(button(card, "Read the report"));
    await sees(ben.getByRole("dialog"), /13 responses/);
    await ben.keyboard.press("Escape");
  });

  await t.test("both propose", async () => {
    await hand.press(button(ada, "Paste a list"));
    await hand.write(field(ada, "One on each line"), PROPOSALS.slice(0, 3).map((text) => `- ${text}`).join("\n"));
    await hand.press(button(ada, "Add all"));
    await hand.write(field(ben, "Your proposal"), PROPOSALS[3]);
    await hand.press(button(ben, "Propose"));
    await sees(ada, "4 proposals");
    await hand.press(button(ada, "End proposals"));
    await hand.press(link(ben, "Go to the vote"));
  });

  await t.test("a wallet is spent, reset for good, and spent again", async () => {
    for (const [index, votes] of [7, 7, 1].entries()) await vote(hand, ben, PROPOSALS[index], votes);
    await sees(ben, /^0 of 99 credits left/);
    assert.ok(await button(item(ben, PROPOSALS[3]), "Add a vote").isDisabled());
    await Promise.all([ben.waitForResponse((reply) => reply.request().method() === "DELETE"), hand.press(button(ben, "Reset"))]);
    await ben.reload();
    await sees(ben, "99 of 99 credits left");
    await vote(hand, ben, PROPOSALS[1], 5);
    await tab(hand, ada, "Vote");
    await vote(hand, ada, PROPOSALS[1], 2);
    await vote(hand, ada, PROPOSALS[2], 4);
  });

  await t.test("the close shows both the same result", async () => {
    await hand.press(button(ada, "Close the vote"));
    await hand.press(button(ada, "Close and count"));
    await hand.press(link(ben, "See the result"));
    for (const page of [ada, ben]) {
      const first = page.getByRole("main").getByRole("listitem").first();
      await sees(first, PROPOSALS[1]);
      await sees(first, "7 votes");
      await sees(page, "Your ballot is in the public list");
    }
  });
}

test("two people go from a consultation file to a decision", (t) => wholeJob(t, pointer));
test("they can do all of it by keyboard", (t) => wholeJob(t, keyboard));
