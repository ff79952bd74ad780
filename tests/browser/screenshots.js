// Writes docs/screenshots from the demo. `just screenshots` runs it; it is not one of the tests.
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { LAPTOP, link, sees, startWaggle, until } from "./support/index.js";

const waggle = await startWaggle({ env: { WAGGLE_DEMO: "true" } });

async function save(page, name, text) {
  await sees(page, text);
  await page.locator(".skeleton").first().waitFor({ state: "detached" });
  await page.mouse.move(0, 0);
  await page.screenshot({ path: fileURLToPath(new URL(`../../docs/screenshots/${name}.png`, import.meta.url)) });
}

test("the screenshots", async (t) => {
  const [, email, password] = await until("the demo", () => waggle.server.output.match(/sign in as (\S+) with the password (\S+)/), 600_000);
  const as = waggle.client((await waggle.client().post("/auth/login", { email, password })).token);
  const [hive] = (await as.get("/hives")).items;
  const conversations = (await as.get(`/hives/${hive.id}/conversations`)).items;
  const tab = (words, name) => `/hives/${hive.slug}/conversations/${conversations.find(({ title }) => title.includes(words)).id}/${name}`;

  const page = await waggle.open(t, `/hives/${hive.slug}`, { as, device: LAPTOP });
  await link(page, "The whole log").click();
  await page.getByRole("link", { name: /When should the weekly market/ }).click();
  await save(page, "log", "How it came about");
  await page.goto(`/hives/${hive.slug}/inbox`);
  await save(page, "inbox", "Decided before");
  await page.goto(`${tab("Car-free", "understand")}?question=${encodeURIComponent("Why do you say that?")}`);
  await page.getByLabel(/^A map of/).waitFor();
  await page.locator(".question-picker").evaluate((picker) => picker.scrollIntoView());
  await save(page, "understand", "95% interval");
  await page.goto(tab("Car-free", "check"));
  await save(page, "check", "Save and go on");
  await page.goto(tab("Car-free", "codebook"));
  await save(page, "codebook", "Model matches");
  await page.goto(tab("summer", "vote"));
  await save(page, "vote", "credits left");
});
