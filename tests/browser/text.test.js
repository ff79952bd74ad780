// Markup in anything that a user can enter shows as text.
import assert from "node:assert/strict";
import { test } from "node:test";

import { button, LAPTOP, sees, startWaggle } from "./support/index.js";

const waggle = await startWaggle();
const markup = (name) => `<script>planted()</script><img src=x id=planted onerror=planted()>${name}`;

test("script tags and event handlers show as text, in the app and in the report", async (t) => {
  const ada = await waggle.person(markup("name"));
  const hive = await ada.hive([], markup("hive"));
  const texts = Array.from({ length: 8 }, (_, n) => markup(`response ${n}`));
  const talk = await ada.conversation(hive, "understand", texts, { title: markup("title"), description: markup("description") });
  await ada.post(`/responses/${talk.responses[0].id}/moderation`, { status: "hidden", reason: markup("reason") });
  await ada.post("/tokens", { name: markup("token") });
  await ada.report(talk);
  const vote = await ada.conversation(hive, "decide", [markup("proposal")], { title: markup("vote"), sourceConversationId: talk.id });
  await ada.post(`${vote.api}/ballot-links`, { count: 1 });
  const screens = [
    ["/hives", "hive"],
    ["/account", "token"],
    [`${hive.href}/members`, "name"],
    [(await ada.post(`${hive.api}/invites`)).url, "hive"],
    [hive.href, "title"],
    [`${talk.href}/listen`, "description"],
    [`${talk.href}/understand`, "response"],
    [`${talk.href}/result`, "response"],
    [`${talk.href}/moderate/log`, "reason"],
    [(await ada.post(`${talk.api}/report-links`)).url, "response"],
    [`${vote.href}/vote`, "proposal"],
    [`${vote.href}/slips`, "vote"],
    [`${vote.href}/listen`, "title"],
  ];
  // Without the content security policy, so that escaping alone is what holds.
  const page = await waggle.open(t, "/", { as: ada, device: { ...LAPTOP, bypassCSP: true } });
  for (const [address, name] of screens) {
    await page.goto(address);
    await sees(page, markup(name));
    assert.equal(await page.locator("#planted, body script").count(), 0, address);
  }
  await button(page, "Read the report").click();
  await sees(page.getByRole("dialog"), markup("response"));
  assert.equal(await page.locator("#planted, body script").count(), 0);
});
