// Every screen, on a phone and a laptop, light and dark: accessible, no wider than the window, and fit for translation.
import assert from "node:assert/strict";
import { test } from "node:test";

import { addAgent } from "./support/agents.js";
import { button, checkScreen, field, LAPTOP, PHONE, sees, startWaggle } from "./support/index.js";
import { checkPseudoLanguage, offerPseudoLanguage } from "./support/pseudo.js";
import { PROPOSALS, STATEMENTS, SURVEY } from "./support/samples.js";

const waggle = await startWaggle();
const [ada, ben] = [await waggle.person("Ada Sample"), await waggle.person("Ben Sample")];
const hive = await ada.hive([ben], "Riverside residents");
const talk = await ada.conversation(hive, "understand", STATEMENTS, {
  title: "What should change in Riverside?",
  description: "The council sets next year's budget in March. Tell us what matters on your street.",
  requiresApproval: true,
});
await ada.report(talk);
for (const text of ["نحتاج إلى إضاءة أفضل في الشوارع.", "图书馆周末也应该开放。", "The market square floods whenever it rains."]) {
  await ben.post(`${talk.api}/responses`, { text, tag: "problem" });
}
await ada.post(`/responses/${talk.responses[1].id}/moderation`, { status: "hidden", reason: "Sample reason" });
const vote = await ada.conversation(hive, "decide", PROPOSALS, {
  title: "What do we fund first?",
  sourceConversationId: talk.id,
  closesAt: new Date(Date.now() + 3 * 3_600_000).toISOString(),
  rules: { winners: 2, quorum: 2 },
});
await ada.put(`${vote.api}/votes`, { votes: { [vote.responses[0].id]: 7, [vote.responses[1].id]: 6 } });
const closed = await ada.conversation(hive, "decide", PROPOSALS, { title: "Last year's street fund" });
await ada.put(`${closed.api}/votes`, { votes: { [closed.responses[2].id]: 8, [closed.responses[3].id]: 3 } });
await ada.patch(closed.api, { phase: "closed" });
const [invite, guestLink] = [await ada.post(`${hive.api}/invites`), await ada.post(`${talk.api}/guest-links`)];
await ada.post(`${vote.api}/guest-links`);
await ada.post(`${vote.api}/ballot-links`, { count: 12 });
const room = await ada.room(hive, ["The hall is free on Tuesday."]);
await ada.post(`${room.api}/polls`, { question: "Paint the fence?", options: [{ text: "Green" }, { text: "Blue" }] });
await (await addAgent(waggle, ada, hive, "planner")).ask("Book the hall?");

async function secondStep(page, type) {
  await page.getByRole("radio", { name: new RegExp(`^${type}`) }).check();
  await field(page, "Title").fill("A sample question");
  await button(page, "Continue").click();
}

async function chooseFile(page) {
  await secondStep(page, "Understand");
  await field(page, "Choose a file").setInputFiles(SURVEY);
}

async function chooseReport(page) {
  await secondStep(page, "Decide");
  await page.getByRole("radio", { name: /What should change/ }).check();
}

/** Name, address, a text that shows once it is there, and what to do on the way. */
const FOR_A_MEMBER = [
  ["hives", "/hives", "Make a hive"],
  ["account", "/account", "API tokens"],
  ["home", hive.href, talk.title],
  ["members", `${hive.href}/members`, "Ben Sample"],
  ["wizard", `${hive.href}/conversations/new`, "Step 1"],
  ["wizard-file", `${hive.href}/conversations/new`, "12 responses found", chooseFile],
  ["wizard-report", `${hive.href}/conversations/new`, "Read the report", chooseReport],
  ["polis", `${hive.href}/conversations/polis`, "comments.csv"],
  ["listen", `${talk.href}/listen`, STATEMENTS[0]],
  ["understand", `${talk.href}/understand`, "answered"],
  ["report", `${talk.href}/result`, "Make a new version"],
  ["moderate", `${talk.href}/moderate`, "The market square"],
  ["moderation-log", `${talk.href}/moderate/log`, "Sample reason"],
  ["import", `${talk.href}/import`, "None yet"],
  ["present", `${talk.href}/present`, "Scan to take part"],
  ["propose", `${vote.href}/listen`, "Read the report"],
  ["vote", `${vote.href}/vote`, PROPOSALS[0]],
  ["settings", `${vote.href}/settings`, "Save rules"],
  ["share", `${vote.href}/share`, "Print slips"],
  ["slips", `${vote.href}/slips`, "Ballot 12"],
  ["receipt", `${closed.href}/vote`, "Your receipt"],
  ["present-result", `${closed.href}/present`, PROPOSALS[2]],
  ["room", room.href, "Paint the fence?"],
  ["inbox", `${hive.href}/inbox`, "Book the hall?"],
  ["agents", `${hive.href}/agents`, "planner"],
  ["audit", `${hive.href}/audit`, "Book the hall?"],
  ["log", `${hive.href}/log`, closed.title],
  ["not-found", `${hive.href}/nowhere`, "There is nothing here"],
];

const FOR_A_VISITOR = [
  ["sign-in", "/", "Welcome back"],
  ["invitation", invite.url, "Join Riverside residents"],
  ["guest", guestLink.url, "answered"],
];

for (const device of [PHONE, LAPTOP]) {
  for (const [as, screens] of [[ada, FOR_A_MEMBER], [undefined, FOR_A_VISITOR]]) {
    test(`a ${as ? "member" : "visitor"}'s screens are sound at ${device.viewport.width} px`, async (t) => {
      const page = await waggle.open(t, "/", { as, device, prepare: offerPseudoLanguage });
      for (const [name, address, text, act] of screens) {
        await t.test(name, async () => {
          await page.goto(address);
          await act?.(page);
          await sees(page, text);
          await checkScreen(page, name);
          await checkPseudoLanguage(page, name, act ? "Step 2" : text);
        });
      }
    });
  }
}

test("the pseudo-language finds text that was left out, and text that is cut off", async (t) => {
  const page = await waggle.open(t, "/", { prepare: offerPseudoLanguage });
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("p"), { textContent: "Left out" }));
    document.styleSheets[0].insertRule("form .button { max-width: 2rem }");
  });
  await assert.rejects(checkPseudoLanguage(page, "faulty", "Welcome back"), /Not from the catalogue: Left out\nCut off: Sign/);
});
