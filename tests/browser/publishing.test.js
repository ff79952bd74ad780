// From a draft to a public link: the foreword, an answer, the quotes, the sections and the masks.
import assert from "node:assert/strict";
import { test } from "node:test";

import { LAPTOP, PHONE, button, checkScreen, download, field, item, sees, seesNo, startWaggle } from "./support/index.js";

const waggle = await startWaggle();
const ada = await waggle.person("Ada Sample");
const hive = await ada.hive();

const SAID = [
  "The last bus leaves too early for my carer Oluwaseun, so ring me on 07700 900123",
  "Buses should run later in the evening for nurses and the night shift",
  "The bus to the hospital is always late",
  "Bus fares are too high for a family",
  "We need a bus on Sundays as well",
  "The park needs more benches in the shade",
  "Plant more trees around the park",
  "The park is too dark to cross at night",
  "Mend the swings in the park playground",
  "The park pond is full of litter",
];

test("a facilitator writes into a draft, reviews its masks and shares it", async (t) => {
  const talk = await ada.conversation(hive, "understand", SAID);
  const page = await waggle.open(t, `${talk.href}/result`, { as: ada });
  const onBoth = async (name) => {
    for (const { viewport } of [PHONE, LAPTOP]) {
      await page.setViewportSize(viewport);
      await checkScreen(page, name);
    }
  };
  await button(page, "Make a report").click();
  await button(page, "Edit the draft").click();
  await field(page, "Foreword").fill("Thank you for writing.");
  await button(page, "Save").click();
  await sees(page, "Saved to the draft");
  await field(page, "Who took part").uncheck();

  const theme = page.locator(".report-themes details").filter({ hasText: /park|tree/i }).first();
  await theme.locator("summary").click();
  const dropped = await theme.locator(".report-quote p").first().textContent();
  await button(theme, "Swap").first().click();
  await button(page, "Quote this").first().click();
  await seesNo(theme, dropped);
  await field(theme, "Our answer").fill("Lights go up in May.");
  await button(theme, "Save").click();
  await sees(theme, "Answered");
  await onBoth("edit-draft");
  await button(page, "Back to the report").click();
  await button(page, "Make a new version").click();
  await sees(page.locator(".report-paper"), "Version 2");
  await sees(page.locator(".report-paper"), "Lights go up in May.");

  await button(page.getByRole("region", { name: "Report" }), "Share the report").click();
  await page.getByLabel("Add the responses that it does not quote").check();
  const [letter, nickname] = ["my carer", "night shift"].map((words) => item(page.getByRole("region", { name: "Texts that go out" }), words));
  await button(nickname, "Change").click();
  const masked = nickname.getByRole("button", { pressed: true });
  await button(nickname, "shift").click();
  await sees(masked, "shift");
  await button(nickname, "night").click();
  await sees(masked, "night shift");
  await button(letter, "Change").click();
  await onBoth("review-masks");
  await letter.getByRole("button", { name: "07700 900123" }).click();
  await button(letter, "07700").waitFor();
  assert.match(await download(button(page, "Word file")), /^PK/);
  await button(page, "Make a public link").click();

  const shown = await (await fetch(await field(page, "Public link").inputValue())).text();
  for (const words of ["Thank you for writing.", "Lights go up in May.", "my carer [name], so ring me on 07700 900123", "and the [masked]"]) {
    assert.ok(shown.includes(words), words);
  }
  assert.ok(![dropped, "Oluwaseun", "(draft)", 'id="who"'].some((words) => shown.includes(words)));
  await seesNo(page, "This is a draft");
});
