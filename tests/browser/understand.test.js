// The Understand tab: the card, the map, the list, a facilitator's corrections, and opinion groups.
import assert from "node:assert/strict";
import { test } from "node:test";

import { LAPTOP, PHONE, becomes, button, checkScreen, field, item, link, listensTo, sees, seesNo, startWaggle, until } from "./support/index.js";
import { STATEMENTS, SURVEY } from "./support/samples.js";

const waggle = await startWaggle();
const [ada, ben] = [await waggle.person("Ada Sample"), await waggle.person("Ben Sample")];
const hive = await ada.hive([ben]);

const card = (page) => page.getByRole("region", { name: "One statement at a time" });
const asked = (page) => card(page).locator(".statement").innerText();
const judged = (page, text) => page.locator(".judged").filter({ hasText: text });
const feedbackOf = async (person, { api }) => {
  const given = (await person.get(`${api}/responses`)).items.filter((response) => response.myFeedback);
  return Object.fromEntries(given.map((response) => [response.text, response.myFeedback]));
};

function analysed({ api }) {
  return until("the analysis", async () => {
    const analysis = await ada.get(`${api}/analysis`);
    return analysis.status === "ready" && !analysis.stale && analysis;
  });
}

async function withThemes(type = "understand") {
  const talk = await ada.conversation(hive, type, STATEMENTS);
  return { ...talk, themes: (await analysed(talk)).themes };
}

/** Ten guests in two camps, who agree only on the first statement. */
async function withCamps() {
  const talk = await ada.conversation(hive, "understand", STATEMENTS);
  const { token } = await ada.post(`${talk.api}/guest-links`);
  const answer = async (person, camp, responses) => {
    for (const [n, { id }] of responses.entries()) {
      await person.post(`${talk.api}/feedback`, { responseId: id, feedback: n === 0 || n % 2 === camp ? "agree" : "disagree" });
    }
  };
  for (let guest = 0; guest < 10; guest++) {
    await answer(waggle.client((await waggle.client().post(`/guest-links/${token}/join`)).token), guest < 6 ? 0 : 1, talk.responses);
  }
  await answer(ada, 1, talk.responses.slice(0, 8));
  await analysed(talk);
  return talk;
}

test("the card is answered by keys, and the last answer can be changed", async (t) => {
  const talk = await ada.conversation(hive, "understand", STATEMENTS.slice(0, 2));
  const page = await waggle.open(t, `${talk.href}/understand`, { as: ben });
  await sees(page, "0 of 2 answered");
  const first = await asked(page);
  await page.keyboard.press("a");
  await sees(page, "1 of 2 answered");
  const second = await asked(page);
  await page.keyboard.press("p");
  await sees(page, "which is all of them");
  await button(page, "Change my last answer").click();
  await sees(card(page), second);
  await page.keyboard.press("d");
  await becomes(() => feedbackOf(ben, talk), { [first]: "agree", [second]: "disagree" });
});

test("a swipe to the left disagrees", async (t) => {
  const talk = await ada.conversation(hive, "understand", [STATEMENTS[0]]);
  const page = await waggle.open(t, `${talk.href}/understand`, { as: ben, device: PHONE });
  const { y } = await card(page).getByText(STATEMENTS[0]).boundingBox();
  const screen = await page.context().newCDPSession(page);
  for (const [type, ...xs] of [["touchStart", 280], ["touchMove", 220], ["touchMove", 120], ["touchEnd"]]) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x) => ({ x, y: y + 5 })) });
  }
  await sees(page, "1 of 1 answered");
  await becomes(() => feedbackOf(ben, talk), { [STATEMENTS[0]]: "disagree" });
});

test("feedback in the list shows live for others, can be withdrawn, and rolls back when refused", async (t) => {
  const talk = await withThemes();
  const [mine, theirs] = [await waggle.open(t, `${talk.href}/understand`, { as: ben, expected: /409/ }), await waggle.open(t, `${talk.href}/understand`, { as: ada })];
  await button(judged(theirs, STATEMENTS[0]), "Agree 0").waitFor();
  await listensTo(theirs, talk);
  await button(judged(mine, STATEMENTS[0]), "Agree 0").click();
  await button(judged(theirs, STATEMENTS[0]), "Agree 1").waitFor();
  await button(judged(mine, STATEMENTS[0]), "Agree 1").click();
  await button(judged(theirs, STATEMENTS[0]), "Agree 0").waitFor();
  await mine.route("**/feedback", (route) => route.fulfill({ status: 409, json: { error: "Sample refusal", code: "CONVERSATION_CLOSED" } }));
  await button(judged(mine, STATEMENTS[0]), "Pass 0").click();
  await sees(mine, "Sample refusal");
  await becomes(() => button(judged(mine, STATEMENTS[0]), "Pass 0").getAttribute("aria-pressed"), "false");
});

test("search, tags and themes narrow the list", async (t) => {
  const talk = await withThemes();
  await ben.post(`${talk.api}/responses`, { text: "A night bus would be noisy.", tag: "risk" });
  const [theme] = (await analysed(talk)).themes;
  const page = await waggle.open(t, `${talk.href}/understand`, { as: ben });
  const listed = (count) => until(`${count} responses`, async () => (await page.locator(".judged").count()) === count);
  await sees(page, "0 of 13 answered");
  await field(page, "Search responses").pressSequentially("PARK");
  await listed(4);
  await field(page, "Tag").selectOption("Risk");
  await button(page, "Clear the filters").click();
  await page.locator(".theme-summary").filter({ hasText: theme.name }).first().click();
  await page.getByRole("heading", { name: theme.name }).waitFor();
  await listed(theme.size);
  assert.deepEqual(await feedbackOf(ben, talk), {}, "Typing gave no feedback");
});

test("the map zooms by keyboard, and a dot opens its response", async (t) => {
  const talk = await withThemes();
  const page = await waggle.open(t, `${talk.href}/understand?response=${talk.responses[4].id}`, { as: ben });
  const [map, picked] = [page.getByLabel(/^A map of 12 responses/), page.getByRole("region", { name: /picked on the map/ })];
  await sees(picked, STATEMENTS[4]);
  await button(picked, "Close").click();
  await map.press("+");
  await button(page, "Show the whole map").click();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const coloured = (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const at = data.findIndex((red, n) => n % 4 === 0 && data[n + 3] > 180 && Math.abs(red - data[n + 2]) > 60) / 4;
    return at > 0 && { x: at % canvas.width, y: Math.floor(at / canvas.width) + 3 };
  };
  await map.click({ position: await until("a dot", () => map.evaluate(coloured)) });
  assert.ok(STATEMENTS.includes(await picked.locator(".written").innerText()));
});

test("a facilitator renames a theme, moves a response out of it, and merges it", async (t) => {
  const talk = await withThemes();
  const [theme, other] = talk.themes;
  const page = await waggle.open(t, `${talk.href}/understand?theme=${theme.id}`, { as: ada });
  const edit = async (menu, action, fill, submit) => {
    await button(page, menu).first().click();
    await page.getByRole("menuitem", { name: action }).click();
    await fill(page.getByRole("dialog"));
    await button(page.getByRole("dialog"), submit).click();
  };
  await edit("Edit this theme", "Rename", (dialog) => field(dialog, "Name").fill("Sample name"), "Rename");
  await page.getByRole("heading", { name: "Sample name" }).waitFor();
  await edit("More for this response", "Move", (dialog) => field(dialog, "Theme").selectOption("other"), "Move");
  await page.locator(".judged").nth(theme.size - 1).waitFor({ state: "detached" });
  await edit("Edit this theme", "Merge", (dialog) => field(dialog, "Theme").selectOption(String(other.id)), "Merge");
  await page.getByRole("heading", { name: other.name }).waitFor();
  assert.equal((await analysed(talk)).themes.find(({ id }) => id === other.id).size, other.size + theme.size - 1);
});

test("a shortlist limits the card, until it is lifted", async (t) => {
  const page = await waggle.open(t, `${(await withThemes()).href}/understand`, { as: ada });
  await button(page, "Shortlist").click();
  const boxes = page.getByRole("dialog").getByRole("checkbox");
  await boxes.first().waitFor();
  for (const box of (await boxes.all()).slice(2)) await box.uncheck();
  await button(page, "Use this shortlist").click();
  await sees(page, "0 of 2 answered");
  await button(page, "Shortlist").click();
  await button(page, "Lift the limit").click();
  await sees(page, "0 of 12 answered");
});

test("in a decide conversation the tab only shows", async (t) => {
  const page = await waggle.open(t, `${(await withThemes("decide")).href}/understand`, { as: ben });
  await sees(judged(page, STATEMENTS[0]), "0 likes");
  await seesNo(page, /Agree|answered/);
});

test("themes are compared by an imported attribute", async (t) => {
  const talk = await ada.conversation(hive, "understand");
  await ada.post(`${talk.api}/imports?attribute=Ward`, SURVEY.buffer.toString());
  const page = await waggle.open(t, `${talk.href}/understand`, { as: ada });
  await link(page, "Compare").click();
  await page.getByRole("columnheader", { name: /North\s*6 responses/ }).waitFor();
  await checkScreen(page, "compare");
});

test("with no feedback there are no groups, and the page says so", async (t) => {
  await sees(await waggle.open(t, `${(await withThemes()).href}/understand/groups`, { as: ben }), "No opinion groups so far");
});

test("people see the groups, their own place, and the common ground", async (t) => {
  const talk = await withCamps();
  for (const device of [PHONE, LAPTOP]) {
    const page = await waggle.open(t, `${talk.href}/understand/groups`, { as: ada, device });
    const own = page.locator(".opinion-group").filter({ hasText: "5 of 11 people" });
    await sees(own, /^You$/);
    await sees(own, /Agrees|Disagrees/);
    await checkScreen(page, "groups");
    await link(page, "Common ground").click();
    await sees(item(page, STATEMENTS[0]), "6 of 6 agree");
    await checkScreen(page, "common-ground");
  }
});

test("a facilitator sets the number of groups", async (t) => {
  const talk = await withCamps();
  const page = await waggle.open(t, `${talk.href}/understand/groups`, { as: ada });
  await field(page, "Number of groups").selectOption("3 groups");
  await sees(page.getByRole("region", { name: "Group C" }), "Figures for so few people");
});
