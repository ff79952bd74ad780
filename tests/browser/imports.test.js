// Files that need a choice, a second import, an undo, and a Polis export.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { test } from "node:test";

import { button, checkScreen, download, field, link, sees, startWaggle } from "./support/index.js";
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

const sample = (name) => fileURLToPath(new URL(`../fixtures/exports/${name}`, import.meta.url));

test("the preview shows what was decided, and each decision can be changed", async (t) => {
  const { api, href } = await ada.conversation(hive, "understand");
  const page = await waggle.open(t, `${href}/import`, { as: ada, expected: /400.*dryRun/ });
  await field(page, "Choose a file").setInputFiles(sample("analysis-sheet-first.xlsx"));
  await sees(page, "More than one sheet");
  await field(page, "Sheet").selectOption({ value: "All letters" });
  await sees(page, "6 responses found");
  await field(page, "Header").selectOption({ value: "0" });
  await sees(page, "7 responses found");

  const lines = ["Sample survey", "", "Nr;Ward;What should change?", "1;North;Le caf\x8E on the square", "2;South;Not Answered", "3;South;More trees by the school"];
  await field(page, "Choose a file").setInputFiles({ ...csv("mac.csv", []), buffer: Buffer.from(lines.join("\n"), "latin1") });
  await sees(page, "“Not Answered”, counts as blank");
  await sees(page, "1 row · The response is blank.");
  assert.equal(await field(page, "Separator").locator("option:checked").innerText(), "Semicolon");
  await field(page, "Encoding").selectOption("macintosh");
  await sees(page, "Le café on the square");
  await field(page, "Role of Ward").focus();
  await Promise.all([page.waitForResponse(/attribute=Ward/), field(page, "Role of Ward").selectOption("Attribute")]);
  assert.equal(await page.locator("select:focus").inputValue(), "attribute");
  await checkScreen(page, "import-preview");
  await button(page, "Import").click();
  await sees(page, "Imported 2 responses");
  const { items } = await ada.get(`${api}/responses`);
  assert.deepEqual([items[1].text, items[1].question], ["Le café on the square", "What should change?"]);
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
    await field(page, "Role of comment").selectOption("Not imported");
    await sees(page, "Choose the column that holds");
    await field(page, "Role of comment").selectOption("Responses");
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

test("a Polis export becomes a conversation, and a second one only on purpose", async (t) => {
  const page = await waggle.open(t, `${hive.href}/conversations/new`, { as: ada, expected: /409/ });
  const comments = STATEMENTS.slice(0, 2).map((text, id) => `1,${id},0,0,0,1,"${text}"`);
  const send = async () => {
    await link(page, "Import from Polis").click();
    await field(page, "Statements").setInputFiles(
      csv("comments.csv", ["timestamp,comment-id,author-id,agrees,disagrees,moderated,comment-body", ...comments]),
    );
    await field(page, "Votes").setInputFiles(csv("votes.csv", ["timestamp,comment-id,voter-id,vote", "1,0,0,1", "2,1,0,-1", "3,0,1,1"]));
    await button(page, "Import").click();
  };
  await send();
  await sees(page, "Imported 2 statements, and 3 votes by 2 participants");
  await page.waitForURL(/understand$/);
  const first = new URL(page.url());
  await page.goBack();
  await send();
  assert.equal(await link(page, "Imported from Polis").getAttribute("href"), first.pathname);
  await button(page, "Import it again").click();
  await page.waitForURL(/understand$/);
  assert.notEqual(page.url(), first.href);
});
