// People take part in their own language, and set nothing.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";

import { wordsIn } from "./support/catalogues.js";
import { button, checkScreen, field, item, LAPTOP, link, PASSWORD, PHONE, sees, startWaggle, until } from "./support/index.js";
import { startOutside } from "./support/outside.js";
import { survey } from "./support/pseudo.js";

const waggle = await startWaggle({ env: { WAGGLE_EMBEDDING_MODEL: "off" } });
const withModel = await startWaggle({ env: { WAGGLE_LLM_URL: `${(await startOutside()).url}/v1`, WAGGLE_LLM_MODEL: "double" } });
const de = wordsIn("de");

/** Words that English cannot do without for long, and that German does not have. */
const ENGLISH = /\b(the|and|of|to|is|are|for|with|your?|this|that|not?|by|from|votes?|voters?|responses?|proposals?|themes?|ago|other|report|people)\b/i;
const LATIN = /[a-z]{3}/i;

/** Checks the screen, and that nothing on it, or read aloud from it, matches `foreign`. */
async function checkIn(page, name, foreign) {
  await checkScreen(page, name);
  const { texts } = await page.evaluate(survey);
  assert.deepEqual(texts.filter((text) => foreign.test(text.replace(/Waggle|CSV|GMT|UTC|\w+\.(csv|pb)/g, ""))), [], name);
}

const tab = (page, say, key) => link(page.getByRole("navigation", { name: say("conversation-conversation") }), say(key)).click();

test("in an Austrian browser, a newcomer goes from sign-up to a printed report and a closed vote in German", async (t) => {
  const page = await waggle.open(t, "/sign-up", { device: { ...LAPTOP, locale: "de-AT", timezoneId: "Europe/Vienna" } });
  const [press, write] = [(key) => button(page, de(key)).click(), (key, text) => field(page, de(key)).fill(text)];
  const check = (name) => checkIn(page, `de-${name}`, ENGLISH);
  const paste = async (texts) => {
    await press("facilitate-paste-list");
    await write("facilitate-one-on-each-line", texts.join("\n"));
    await press("facilitate-add-all");
    await sees(page.getByRole("listitem"), texts[0]);
  };
  assert.equal(await page.locator("html").getAttribute("lang"), "de");

  await write("common-name", "Anna Muster");
  await write("common-email", `${randomUUID()}@example.org`);
  await write("common-password", "kurz");
  await check("sign-up");
  await write("common-password", PASSWORD);
  await press("sign-in-create-account-label");
  await write("hives-hive-name", "Grätzl am Fluss");
  await press("hives-create-hive");
  await link(page, de("common-start-conversation")).waitFor();
  await check("home");

  await link(page, de("common-start-conversation")).click();
  await write("common-title", "Was soll sich im Viertel ändern?");
  await press("wizard-continue");
  await press("wizard-continue-without-file");
  const subjects = ["Der Bus soll öfter fahren", "Im Park fehlen Bäume", "Die Bücherei soll länger offen sein"];
  await paste(subjects.flatMap((subject) => ["am Abend", "im Sommer", "am Wochenende", "im Norden"].map((when) => `${subject}, vor allem ${when}.`)));
  await check("listen");
  await tab(page, de, "common-understand");
  await page.locator(".theme-summary").first().waitFor();
  await button(page.locator(".statement-card"), de("understand-agree")).click();
  await check("understand");

  await tab(page, de, "conversation-result");
  await press("result-make-report");
  await page.locator(".report-paper [lang=de]").waitFor();
  await check("report");
  await page.emulateMedia({ media: "print" });
  assert.doesNotMatch(await page.locator("body").innerText(), ENGLISH);
  if (process.env.WAGGLE_SCREENSHOTS) await page.pdf({ path: `${process.env.WAGGLE_SCREENSHOTS}/de-report.pdf` });
  await page.emulateMedia({ media: null });

  await button(page.getByRole("region", { name: de("common-report") }), de("result-share-report")).click();
  await press("publish-share-inside");
  await button(page.getByRole("dialog"), de("common-close")).click();
  await link(page, de("result-start-decide-conversation")).click();
  await write("common-title", "Was zahlen wir zuerst?");
  await press("wizard-continue");
  await page.getByText(de("wizard-rules-and-deadline")).click();
  await write("facilitate-deadline-optional", "2099-01-15T18:30");
  await check("wizard");
  await press("wizard-create-with-this-report");
  await paste(["Ein Nachtbus", "Hundert neue Bäume"]);
  await tab(page, de, "conversation-vote");
  await sees(page.locator(".page-header"), /15\. Jän\.? 2099, 18:30 MEZ/);
  for (let cast = 0; cast < 2; cast++) await button(item(page, "Ein Nachtbus"), de("vote-add-vote")).click();
  await sees(page, de("vote-count-credit-spent", { count: 4 }));
  await page.locator(".wallet").getByText(de("vote-saved"), { exact: true }).waitFor();
  await check("vote");

  await press("facilitate-end-proposals");
  await press("facilitate-close-vote");
  await press("facilitate-close-and-count");
  await sees(page, de("result-winners", { winners: 1 }));
  await sees(page, de("result-your-ballot-is-in"));
  await check("result");
  await link(page, de("common-log")).click();
  await page.getByRole("link", { name: /Was zahlen wir/ }).click();
  await sees(page, de("log-how-it-came-about"));
  await check("log");
});

/** Runs in the page. Only a release build gives guests their smaller catalogue by itself. */
function useGuestsCatalogue() {
  const send = window.fetch;
  window.fetch = (request, ...options) => send(/words-.*-app-/.test(request) ? window.waggleLanguage.current().guest : request, ...options);
}

const GUESTS = [
  { tag: "ar", locale: "ar-EG", dir: "rtl", title: "ماذا نغيّر في الحي؟", texts: ["حافلة ليلية", "أشجار في الحديقة", "مكتبة أكبر"] },
  { tag: "zh-Hant", locale: "zh-TW", dir: "ltr", title: "社區該改變什麼？", texts: ["增加夜間公車", "公園多種樹", "擴建圖書館"] },
];

for (const { tag, locale, dir, title, texts } of GUESTS) {
  test(`a guest on a phone responds, reads the report and votes in ${tag}`, async (t) => {
    const [ada, say] = [await waggle.person(texts[2]), wordsIn(tag)];
    const hive = await ada.hive([], title);
    const talk = await ada.conversation(hive, "understand", texts.slice(0, 2), { title, language: tag });
    const fetched = [];
    const prepare = async (context) => {
      context.on("request", (request) => fetched.push(...(request.url().match(/words-.*-(?:app|guest)/) ?? [])));
      await context.addInitScript(useGuestsCatalogue);
    };
    const page = await waggle.open(t, (await ada.post(`${talk.api}/guest-links`)).url, { device: { ...PHONE, locale }, prepare });
    const check = (name) => checkIn(page, `${tag}-${name}`, LATIN);

    await button(page.locator(".statement-card"), say("understand-agree")).click();
    assert.deepEqual(await page.evaluate(() => [document.documentElement.lang, document.dir]), [tag, dir]);
    assert.deepEqual(fetched, [`words-${tag}-guest`]);
    await check("card");
    await tab(page, say, "conversation-listen");
    await field(page, say("listen-your-response")).fill(texts[2]);
    await button(page, say("common-send")).click();
    await sees(page, say("listen-sent-thank-you"));
    await check("listen");
    await ada.report(talk);
    await tab(page, say, "common-understand");
    await page.locator(".theme-summary").first().waitFor();
    await check("themes");
    await link(page, say("understand-groups")).click();
    await sees(page, say("understand-no-opinion-groups-so"));
    await tab(page, say, "conversation-result");
    await page.locator(`.report-paper [lang=${tag}][dir=${dir}]`).first().waitFor();
    await check("report");

    const vote = await ada.conversation(hive, "decide", texts, { title });
    await page.goto((await ada.post(`${vote.api}/guest-links`, { allowVoting: true })).url);
    for (let cast = 0; cast < 3; cast++) await button(item(page, texts[0]), say("vote-add-vote")).click();
    await page.locator(".wallet").getByText(say("vote-saved"), { exact: true }).waitFor();
    await check("vote");
    await ada.patch(vote.api, { phase: "closed" });
    await link(page, say("common-see-result")).click();
    await sees(page, say("result-winners", { winners: 1 }));
    await sees(page, say("result-your-ballot-is-in"));
    await check("result");
  });
}

test("the picker keeps what is typed, and the account keeps the choice", async (t) => {
  const page = await waggle.open(t, "/", { device: { ...LAPTOP, locale: "ja" }, expected: /401/ });
  const ada = await waggle.person("Ada Sample");
  await field(page, "Email").fill(ada.email);
  await field(page, "Password").fill("not the password");
  await field(page, "Language").selectOption({ label: "Deutsch" });
  await button(page, de("sign-in-sign-in")).click();
  assert.doesNotMatch(await page.getByRole("alert").innerText(), ENGLISH);
  assert.equal(await field(page, de("common-email")).inputValue(), ada.email);
  await field(page, de("common-password")).fill(PASSWORD);
  await button(page, de("sign-in-sign-in")).click();
  await until("the account's language", async () => (await ada.get("/me")).language === "de");
  await sees(await waggle.open(t, "/hives", { as: ada }), de("hives-make-your-first-hive"));
});

test("a language that lacks a message shows it in English", async (t) => {
  const page = await waggle.open(t, "/hives", { as: await waggle.person("Ada Sample"), device: { ...LAPTOP, locale: "pl" } });
  await sees(page, wordsIn("pl")("common-your-hives"));
  await sees(page, "Make your first hive");
});

test("each reader sees a facilitator's translations in their own language", async (t) => {
  const ada = await waggle.person("Ada Sample");
  const vote = await ada.conversation(await ada.hive(), "decide", ["A night bus", "More trees"], { title: "What comes first?" });
  const guest = await waggle.open(t, (await ada.post(`${vote.api}/guest-links`)).url, { device: { ...PHONE, locale: "de-AT" } });
  const page = await waggle.open(t, `${vote.href}/settings`, { as: ada });
  await field(page, "The conversation's language").selectOption("fr");
  await until("the language", async () => (await ada.get(vote.api)).language === "fr");
  await field(page, "Translate into").selectOption("de");
  await field(page, "Translated title").fill("Was kommt zuerst?");
  await button(page, "Save translation").click();
  await sees(guest, "Was kommt zuerst?");
  await checkScreen(page, "translations");

  await link(page, "Listen").click();
  await button(item(page, "A night bus"), "More actions").click();
  await page.getByRole("menuitem", { name: "Translations" }).click();
  await field(page, "Translate into").selectOption("de");
  await field(page, "Translation").fill("Ein Nachtbus");
  await button(page, "Save translation").click();
  await sees(guest, "Ein Nachtbus");
  await sees(guest, "More trees");
  await guest.getByText(de("conversation-translated-by-facilitator")).click();
  await sees(item(guest, "Ein Nachtbus"), "A night bus");
  await checkScreen(guest, "translated-proposal");
  await checkScreen(page, "proposal-translation");

  await ada.patch(vote.api, { phase: "closed" });
  await page.goto(`${vote.href}/result`);
  await field(page, "Language of the next report").selectOption("es");
  await button(page, "Make a report").click();
  await page.locator(".report-paper [lang=es]").first().waitFor();
});

test("with a chat model, a reader has a text translated, and it is marked as a machine's", async (t) => {
  const ada = await withModel.person("Ada Sample");
  const vote = await ada.conversation(await ada.hive(), "decide", ["حافلة ليلية"]);
  const { url } = await ada.post(`${vote.api}/guest-links`, { allowVoting: true });
  const page = await withModel.open(t, url, { device: { ...PHONE, locale: "de-AT" } });
  const proposal = item(page, "حافلة ليلية");
  await button(proposal, de("conversation-translate")).click();
  await sees(proposal, "<b>Sample</b> in German");
  await sees(proposal, de("conversation-translated-by-machine-which"));
  await checkScreen(page, "machine-translation");
});
