// Editing, deleting, archiving and blanking, as the person who does it and another who watches.
import assert from "node:assert/strict";
import { test } from "node:test";

import { addAgent } from "./support/agents.js";
import { becomes, button, checkScreen, field, link, PHONE, sees, seesNo, startWaggle } from "./support/index.js";

const waggle = await startWaggle();
const [ada, ben] = [await waggle.person("Ada Sample"), await waggle.person("Ben Sample")];
const hive = await ada.hive([ben]);

async function choose(within, menu, action) {
  await button(within, menu).click();
  await within.getByRole("menuitem", { name: action, exact: true }).click();
}
const message = (page, text) => page.getByRole("article").filter({ hasText: text });

test("an author edits a message and an admin deletes it and a poll, on both screens at once", async (t) => {
  const room = await ada.room(hive, ["Who has the door code?"]);
  await ben.post(`${room.api}/messages`, { text: "It is 4417, ring me" });
  await ben.post(`${room.api}/polls`, { question: "Change the code?", options: [{ text: "Yes" }, { text: "No" }] });
  const [admin, author] = [await waggle.open(t, room.href, { as: ada }), await waggle.open(t, room.href, { as: ben, device: PHONE })];
  await choose(message(author, "4417"), "Message menu", "Edit");
  await field(author, "Message").fill("Ring me for it");
  await checkScreen(author, "message-edit");
  await button(author, "Save").click();
  await sees(message(admin, "Ring me for it"), "Edited");
  await checkScreen(author, "message-edited");
  for (const [text, action] of [["Ring me for it", "Delete the message"], ["Change the code?", "Delete the poll"]]) {
    await choose(message(admin, text), "Message menu", "Delete");
    await button(admin, action).click();
    await seesNo(author, text);
  }
  await becomes(() => message(author, "This was deleted.").count(), 2);
  await checkScreen(admin, "message-deleted");
});

test("a room is archived, found again and deleted, and whoever is in it sees each", async (t) => {
  const room = await ada.room(await ada.hive([ben], "Second hive"), ["Last year's fair"]);
  const [admin, member] = [await waggle.open(t, room.href, { as: ada, expected: /404/ }), await waggle.open(t, room.href, { as: ben, device: PHONE, expected: /404/ })];
  await choose(admin, "Room menu", "Archive");
  await button(admin, "Archive").click();
  await sees(member, "This room is archived");
  await checkScreen(member, "room-archived");
  await link(admin, "All rooms").click();
  await button(admin, "Archived · 1").click();
  await sees(admin, "Sample room");
  await admin.reload();
  await sees(admin, "Sample room");
  await checkScreen(admin, "rooms-archived");
  await admin.getByRole("link", { name: "Sample room" }).click();
  await button(admin, "Unarchive").click();
  await field(member, "Your message").waitFor();
  await ada.delete(room.api);
  await sees(member, "That room was not found");
});

test("an admin deletes a room from its menu, after being asked", async (t) => {
  const own = await ada.hive([], "Third hive");
  const page = await waggle.open(t, (await ada.room(own)).href, { as: ada, expected: /404/ });
  await choose(page, "Room menu", "Delete the room");
  await button(page, "Delete the room").click();
  await sees(page, "Open your first room");
});

test("an admin blanks a discussion message and then the decision, and the log says so", async (t) => {
  const decision = await (await addAgent(waggle, ada, hive, "deployer")).ask("Use the key 4417?", { context: "See https://example.org/keys." });
  await ben.post(`/decisions/${decision.id}/messages`, { body: "Or mine, 9921" });
  await ben.post(`/decisions/${decision.id}/answer`, { approved: false });
  const href = `/decisions/${decision.id}`;
  const [admin, member] = [await waggle.open(t, href, { as: ada }), await waggle.open(t, href, { as: ben, device: PHONE })];
  await link(member, "https://example.org/keys").waitFor();
  await button(admin, "Remove this message").click();
  await button(admin, "Remove the message").click();
  await sees(member, "Removed by Ada Sample");
  await choose(admin, "More", "Remove its text");
  await button(admin, "Remove the text").click();
  await sees(member, "Ada Sample removed its text");
  assert.doesNotMatch(await member.getByRole("main").textContent(), /4417|9921|example/);
  await checkScreen(member, "decision-blanked");
  await admin.goto(`${hive.href}/log`);
  await admin.getByRole("link", { name: "Removed by Ada Sample" }).click();
  await sees(admin, "Ada Sample removed it");
  await checkScreen(admin, "log-removed");
});
