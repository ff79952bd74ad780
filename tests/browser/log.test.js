// The home page, the search box, the log, notices and the ways back in.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { addAgent } from "./support/agents.js";
import { button, checkScreen, download, field, item, LAPTOP, link, PHONE, sees, seesNo, startWaggle, until } from "./support/index.js";
import { BINARY } from "./support/server.js";

const waggle = await startWaggle();
const [ada, ben] = [await waggle.person("Ada Sample"), await waggle.person("Ben Sample")];
const hive = await ada.hive([ben]);
const agent = await addAgent(waggle, ada, hive, "planner");
const [OLD, NEW] = ["Hold the market on Saturdays?", "Move the <b>market</b> to Thursdays?"];
for (const question of [OLD, NEW]) {
  await ada.post(`/decisions/${(await agent.ask(question, { context: "Sample context" })).id}/answer`, { approved: true, note: "Sample note" });
}
const vote = await ada.conversation(hive, "decide", ["Benches", "Trees"], { title: "What do we fund?" });
await ada.put(`${vote.api}/votes`, { votes: { [vote.responses[0].id]: 3, [vote.responses[1].id]: 5 } });
await ada.patch(vote.api, { phase: "closed" });
await agent.ask("Hold the market on a Saturday in winter?", { blocking: true });
await until("the log", async () => (await ada.get(`${hive.api}/log`)).items.length === 3);

for (const device of [PHONE, LAPTOP]) {
  test(`the screens are sound at ${device.viewport.width} px`, async (t) => {
    const page = await waggle.open(t, hive.href, { as: ada, device });
    const check = async (name, text) => sees(page, text).then(() => checkScreen(page, name));
    await check("hive-home", "planner asks");
    await page.keyboard.press("Control+k");
    await page.keyboard.type("market");
    await check("search", "3 results");
    await page.keyboard.press("Escape");
    await link(page, "The whole log").click();
    await check("log", NEW);
    await item(page, "What do we fund?").click();
    await check("log-entry", "5 votes");
    await page.goto(`${hive.href}/notices?settings=open`);
    await check("notices", "planner is blocked");
    for (const [address, text] of [["/reset", "sends no email"], ["/reset/sample", "New password"], ["/unsubscribe/sample", "Stop all"]]) {
      await page.goto(address);
      await check(address.replaceAll("/", ""), text);
    }
  });
}

test("an entry is superseded by a later one, and exports as a record that says so", async (t) => {
  const page = await waggle.open(t, `${hive.href}/inbox`, { as: ben });
  await link(page, OLD).first().click();
  await button(page, "Mark as superseded").click();
  await sees(page.getByRole("dialog"), NEW);
  await checkScreen(page, "supersede");
  await page.getByRole("dialog").getByRole("button", { name: NEW }).click();
  await sees(page, `This is superseded by ${NEW}`);
  assert.match(await download(button(page, "Export Markdown")), /Status: superseded by \[Move the/);
});

test("a notice arrives live, is read by opening it, and can be switched off", async (t) => {
  const [room, page] = [await ada.post(`${hive.api}/rooms`, { name: "General" }), await waggle.open(t, `${hive.href}/notices`, { as: ben })];
  await button(page, "Mark all as read").click();
  await seesNo(page, /^New$/);
  await ada.post(`/rooms/${room.id}/messages`, { text: "@ben please look" });
  await item(page, "Ada Sample mentioned you").click();
  await page.waitForURL(new RegExp(room.id));
  await link(page, "Notices").click();
  await page.getByText("Choose what you get").click();
  await field(page, "Someone mentions me: by email").uncheck();
  await button(page, "Save choices").click();
  await sees(page, "Your choices are saved");
  assert.deepEqual((await ben.get("/me/notice-settings")).email, ["blocking_question", "your_turn", "vote_closing"]);
});

test("the operator's reset link sets a new password and signs in", async (t) => {
  const { folder, url } = waggle.server;
  const address = execFileSync(BINARY, ["reset-link", ben.email, "--data-dir", folder, "--public-url", url], { encoding: "utf8" });
  const page = await waggle.open(t, address.trim());
  await field(page, "New password").fill("another sample password");
  await button(page, "Save and sign in").click();
  await sees(page, "Lately decided");
  await waggle.client().post("/auth/login", { email: ben.email, password: "another sample password" });
});
