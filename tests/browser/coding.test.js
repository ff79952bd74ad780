// The codebook: adopting and mending themes, checking by keyboard, stances, and the counts that follow.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { PHONE, button, checkScreen, field, link, sees, startWaggle, until } from "./support/index.js";

const waggle = await startWaggle();
const ada = await waggle.person("Ada Sample");
const hive = await ada.hive([]);
const [WHY, CLOSED] = ["Why do you say that?", "Do you support the closure?"];
const SURVEY = readFileSync(new URL("../../crates/server/src/demo/content/closure.csv", import.meta.url));

test("a facilitator adopts and mends the themes, checks a sample by keyboard, and gets intervals", async (t) => {
  const talk = await ada.conversation(hive, "understand", []);
  const query = new URLSearchParams([["column", WHY], ["attribute", "Ward"], ["attribute", CLOSED]]);
  await fetch(`${waggle.server.direct}/api${talk.api}/imports?${query}`, { method: "POST", body: SURVEY, headers: { authorization: `Bearer ${ada.token}` } });
  const page = await waggle.open(t, `${talk.href}/understand`, { as: ada });
  await sees(page, "A campaign, with 8 copies");
  await sees(page, "These counts are a model’s, and unchecked.");
  await link(page, "Make a codebook").click();
  await field(page, "Statement").fill("Main Street should close to cars on Saturdays");
  await field(page, "Closed question").selectOption(CLOSED);
  for (const [name, stance] of [["Support", "for"], ["Oppose", "against"], ["Not sure", "mixed"]]) {
    await page.getByRole("group", { name, exact: true }).getByLabel("Stance").selectOption(stance);
  }
  await button(page, "Save").click();
  await sees(page, "Saved.");
  await button(page, "Adopt the found themes").click();

  const dialog = page.getByRole("dialog");
  await page.getByRole("button", { name: /^Actions for/ }).first().click();
  await page.getByRole("menuitem", { name: "Edit" }).click();
  await field(dialog, "Name").fill("Sample name");
  await button(dialog, "Save").click();
  await button(page, "Add codes").click();
  await field(dialog, "Codes, one on each line").fill("Sample code");
  await button(dialog, "Add codes").click();
  await link(page, "Sample code").waitFor();
  await button(page, "Undo").click();
  await link(page, "Sample code").waitFor({ state: "detached" });

  await link(page, "Check responses").click();
  const checked = (count) => sees(page, `${count} of 130 checked`);
  await checked(0);
  await checkScreen(page, "check");
  const first = page.getByRole("checkbox", { name: "Sample name" });
  const suggested = await first.isChecked();
  await page.keyboard.press("1");
  await page.keyboard.press("Enter");
  await checked(1);
  await page.keyboard.press("Backspace");
  await checked(0);
  assert.equal(await first.isChecked(), !suggested);
  for (let count = 1; count <= 46; count++) {
    await page.keyboard.press("Enter");
    await checked(count);
  }
  await until("the intervals", async () => (await ada.get(`${talk.api}/codes`)).items.every((code) => code.estimate));

  await link(page.locator(".checking"), "Codebook").click();
  await sees(page, "Checked: 46");
  await checkScreen(page, "codebook");
  const phone = await waggle.open(t, `${talk.href}/understand`, { as: ada, device: PHONE });
  await sees(phone, "Responses checked by people: 46.");
  await sees(phone.locator(".for-and-against"), "50%");
  await checkScreen(phone, "checked-themes");
});
