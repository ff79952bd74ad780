// Files that need a choice, a second import, an undo, and a Polis export.
import assert from "node:assert/strict";
import { test } from "node:test";

import { button, download, field, link, sees, startWaggle } from "./support/index.js";
import { STATEMENTS, SURVEY } from "./support/samples.js";

const waggle = await startWaggle();
const ada = await waggle.person("Ada Sample");
const hive = await ada.hive();
const csv = (name, lines) => ({ name, mimeType: "text/csv", buffer: Buffer.from(lines.join("\n")) });

test("when two columns could be the responses, the facilitator picks", async (t) => {
  const { api, href } = await ada.conversation(hive, "understand");
  const page = await waggle.open(t, `${href}/import`, { as: ada, expected: /400.*dryRun/ });
  const rows = [0, 1, 2, 3].map((n) => `"${STATEMENTS[n]}","${STATEMENTS[n + 8]}"`);
  await field(page, "Choose a file").setInputFiles(csv("two.csv", ["What worries you?,What would you like?", ...rows]));
  await sees(page, "It is not clear which column");
  assert.ok(await button(page, "Import").isDisabled());
  await field(page, "Read What would you like? as responses").check();
  await button(page, "Import").click();
  await sees(page, "Imported 4 responses");
  const { items } = await ada.get(`${api}/responses`);
  assert.deepEqual(items.map(({ text }) => text).sort(), STATEMENTS.slice(8).sort());
});

test("the same file comes in twice only on purpose, and an import can be undone", async (t) => {
  const { api, href } = await ada.conversation(hive, "understand");
  await ada.post(`${api}/imports`, SURVEY.buffer.toString());
  const page = await waggle.open(t, `${href}/import`, { as: ada, expected: /409/ });
  await field(page, "Choose a file").setInputFiles(SURVEY);
  await button(page, "Import").click();
  await button(page, "Import it again").click();
  await sees(page, "24 responses");
  await link(page, "Import a file").click();
  await button(page, "Undo").first().click();
  await button(page, "Undo the import").click();
  await sees(page, /^12 responses/);
  await link(page, "Settings").click();
  assert.equal((await download(button(page, "responses.csv"))).trim().split("\n").length, 13);
});

test("the wizard lets the guessed column be unticked, and keeps a title that was corrected after a failed import", async (t) => {
  const page = await waggle.open(t, `${hive.href}/conversations/new`, { as: ada, expected: /500/ });
  const file = csv("one.csv", ["id,comment", ...STATEMENTS.map((text, n) => `${n},"${text}"`)]);
  const importAs = async (title) => {
    await field(page, "Title").fill(title);
    await button(page, "Continue").click();
    await field(page, "Choose a file").setInputFiles(file);
    await sees(page, "12 responses");
    await field(page, "Read comment as responses").uncheck();
    await sees(page, "Tick the column that holds");
    await field(page, "Read comment as responses").check();
    await button(page, "Create and import").click();
  };
  await page.route("**/imports?*", (route) => route.fulfill({ status: 500 }), { times: 1 });
  await importAs("Main Stret");
  await sees(page, "error 500");
  await link(page, "Back").click();
  await importAs("Main Street");
  await sees(page, "Imported 12 responses");
  await page.getByRole("heading", { name: "Main Street" }).waitFor();
});

test("a Polis export becomes a conversation", async (t) => {
  const page = await waggle.open(t, `${hive.href}/conversations/new`, { as: ada });
  await link(page, "Import from Polis").click();
  const comments = STATEMENTS.slice(0, 2).map((text, id) => `1,${id},0,0,0,1,"${text}"`);
  await field(page, "Statements").setInputFiles(
    csv("comments.csv", ["timestamp,comment-id,author-id,agrees,disagrees,moderated,comment-body", ...comments]),
  );
  await field(page, "Votes").setInputFiles(csv("votes.csv", ["timestamp,comment-id,voter-id,vote", "1,0,0,1", "2,1,0,-1", "3,0,1,1"]));
  await button(page, "Import").click();
  await sees(page, "Imported 2 statements, and 3 votes by 2 participants");
  await page.waitForURL(/understand$/);
});
