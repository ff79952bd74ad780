// The composer and the feed.
import assert from "node:assert/strict";
import { test } from "node:test";

import { becomes, button, field, item, sees, seesNo, startWaggle, until } from "./support/index.js";
import { STATEMENTS } from "./support/samples.js";

const waggle = await startWaggle();
const ada = await waggle.person("Ada Sample");
const hive = await ada.hive();

async function analysed({ api }) {
  const ready = (analysis) => analysis.status === "ready" && !analysis.stale && analysis;
  return until("the analysis", async () => ready(await ada.get(`${api}/analysis`)));
}

test("while someone types, a similar response is offered to like instead", async (t) => {
  const conversation = await ada.conversation(hive, "understand", STATEMENTS);
  await analysed(conversation);
  const page = await waggle.open(t, `${conversation.href}/listen`, { as: ada });
  await field(page, "Your response").fill("The buses stop too early in the evening");
  await button(item(page.locator(".similar"), STATEMENTS[4]), "Like").click();
  await button(item(page.locator(".feed"), STATEMENTS[4]), "Like 1").waitFor();
});

test("an author edits their response, and a live change wipes none of it", async (t) => {
  const { api, href } = await ada.conversation(hive, "understand", ["More benchs"]);
  const page = await waggle.open(t, `${href}/listen`, { as: ada });
  await button(page, "More actions").click();
  await page.getByRole("menuitem", { name: "Edit" }).click();
  await field(page, "Your text").fill("More benches");
  await ada.post(`${api}/imports`, "text\nAn imported one");
  await sees(page, /^(An imported one|1 new)$/);
  await button(page, "Save").click();
  await sees(item(page, "More benches"), "edited");
});

test("the theme filter shows that theme's responses", async (t) => {
  const conversation = await ada.conversation(hive, "understand", STATEMENTS);
  const [theme] = (await analysed(conversation)).themes;
  const page = await waggle.open(t, `${conversation.href}/listen`, { as: ada });
  await field(page, "Filter by theme").selectOption(String(theme.id));
  await until("the filter", async () => (await page.locator(".feed > li").count()) === theme.size);
  assert.ok(theme.size < STATEMENTS.length);
  await sees(page, theme.quotes[0].text);
});

test("of 5,000 responses one page is drawn, and scrolling, search and tags reach the rest", async (t) => {
  const { api, href } = await ada.conversation(hive, "understand");
  const rows = Array.from({ length: 5000 }, (_, n) => `Sample ${n}x,${n === 7 ? "risk" : "want"}`);
  await ada.post(`${api}/imports`, ["text,tag", ...rows].join("\n"));
  const page = await waggle.open(t, `${href}/listen`, { as: ada });
  await sees(page, "Sample 4999x");
  await becomes(() => page.locator(".feed > li").count(), 50);
  await button(page, "Show more").scrollIntoViewIfNeeded();
  await sees(page, "Sample 4900x");
  await field(page, "Search responses").fill("1234X");
  await sees(page, "Sample 1234x");
  await field(page, "Filter by tag").selectOption("risk");
  await button(page, "Clear the filters").click();
  await field(page, "Filter by tag").selectOption("risk");
  await sees(page, "Sample 7x");
  await seesNo(page, "Sample 4999x");
});

test("a search result opens the feed at its words, and a reload keeps the search and the filter", async (t) => {
  const talk = await ada.conversation(hive, "understand", ["Más bancos en la plaza", "A later bus"]);
  const [found] = (await ada.get("/search?q=mas+bancos")).items;
  const page = await waggle.open(t, found.path, { as: ada });
  await sees(page, "Más bancos");
  assert.equal(await page.getByText("A later bus").count(), 0);
  await field(page, "Search responses").fill("bus");
  await field(page, "Filter by tag").selectOption({ index: 1 });
  await page.waitForURL((url) => url.pathname.includes(talk.id) && url.searchParams.get("q") === "bus" && url.searchParams.has("tag"));
  await page.reload();
  await sees(page, "Nothing matches");
  await button(page, "Clear the filters").click();
  await page.waitForURL((url) => url.search === "");
});
