// Signing in, staying signed in, and leaving.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PASSWORD, button, download, field, link, sees, startWaggle, until } from "./support/index.js";
import { Server } from "./support/server.js";

const waggle = await startWaggle();
// It outlives its test, whose pages would log an error if it stopped before they close.
const closed = await Server.launch({ signup: "invite" });
after(() => closed.remove());

async function signIn(page, person, password = PASSWORD) {
  await field(page, "Email").fill(person.email);
  await field(page, "Password").fill(password);
  await button(page, "Sign in").click();
}

test("a pasted link opens after signing in, also after a wrong password", async (t) => {
  const ada = await waggle.person("Ada Sample");
  const vote = await ada.conversation(await ada.hive(), "decide", ["Plant trees"]);
  const page = await waggle.open(t, `${vote.href}/vote`, { expected: /401.*auth\/login/ });
  await signIn(page, ada, "not the password");
  await page.getByRole("alert").waitFor();
  await signIn(page, ada);
  await sees(page, "99 of 99 credits left");
});

test("a one-time link signs in, and the session outlasts a reload", async (t) => {
  const ada = await waggle.person("Ada Sample");
  const page = await waggle.open(t, (await ada.post("/auth/sign-in-links")).url);
  await sees(page, "Make your first hive");
  await page.reload();
  await button(page, "Ada Sample").waitFor();
});

test("on a closed server the first account comes by the printed link, and nobody else is offered one", async (t) => {
  const page = await waggle.open(t, await until("the link", () => closed.output.match(/http\S+\/setup\/\S+/)?.[0]));
  await field(page, "Name").fill("Ada Sample");
  await field(page, "Email").fill("ada@example.org");
  await field(page, "Password").fill(PASSWORD);
  await button(page, "Create account").click();
  await sees(page, "Make your first hive");
  await sees(await waggle.open(t, `${closed.url}/sign-up`), "Ask a hive's admin for an invitation link");
});

test("Back and Forward move between tabs, and skip redirects", async (t) => {
  const ada = await waggle.person("Ada Sample");
  const hive = await ada.hive();
  await ada.conversation(hive, "decide", ["Plant trees"]);
  const page = await waggle.open(t, `${hive.href}/conversations`, { as: ada });
  await page.getByRole("link", { name: /Sample question/ }).click();
  await page.waitForURL(/listen$/);
  await link(page, "Vote").click();
  await page.waitForURL(/vote$/);
  await page.goBack();
  await field(page, "Your proposal").waitFor();
  await page.goBack();
  await link(page, "New conversation").waitFor();
  await page.goForward();
  await field(page, "Your proposal").waitFor();
});

test("a refused token is renewed through the cookie, and the request goes through", async (t) => {
  const ada = await waggle.person("Ada Sample");
  const page = await waggle.open(t, "/hives", { as: ada, expected: /401/ });
  await field(page, "Hive name").fill("Renewed");
  const stale = (route) => route.continue({ headers: { ...route.request().headers(), authorization: "Bearer stale" } });
  await page.route("**/api/hives", stale, { times: 1 });
  await Promise.all([page.waitForResponse(/auth\/refresh/), button(page, "Create hive").click()]);
  await sees(page, "Ask your first question");
});

test("signing out leaves no draft behind", async (t) => {
  const ada = await waggle.person("Ada Sample");
  const { href } = await ada.conversation(await ada.hive(), "understand");
  // A request that crosses the sign-out is refused.
  const page = await waggle.open(t, `${href}/listen`, { as: ada, expected: /401/ });
  await field(page, "Your response").fill("Something private");
  await until("the draft to be kept", () => page.evaluate(() => Object.values(localStorage).join().includes("Something private")));
  await button(page, "Ada Sample").click();
  await Promise.all([page.waitForEvent("load"), page.getByRole("menuitem", { name: "Sign out" }).click()]);
  await button(page, "Sign in").waitFor();
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
});

test("a token is shown once, and works until it is revoked", async (t) => {
  const ada = await waggle.person("Ada Sample");
  const page = await waggle.open(t, "/account", { as: ada });
  await field(page, "Token name").fill("Nightly");
  await button(page, "Create token").click();
  const script = waggle.client(await field(page, "New API token").inputValue());
  assert.equal((await script.get("/me")).id, ada.id);
  await button(page, "Revoke").click();
  await button(page, "Revoke token").click();
  await field(page, "New API token").waitFor({ state: "detached" });
  await assert.rejects(script.get("/me"), /401/);
});

test("a person exports their data, then deletes their account", async (t) => {
  const [ada, ben] = [await waggle.person("Ada Sample"), await waggle.person("Ben Sample")];
  const { api } = await ben.conversation(await ada.hive([ben]), "understand", ["More benches"]);
  const page = await waggle.open(t, "/account", { as: ben, expected: /401/ });
  assert.match(await download(button(page, "Export my data")), /More benches/);
  await button(page, "Delete account").click();
  await button(page, "Delete my account").click();
  await button(page, "Sign in").waitFor();
  assert.equal((await ada.get(`${api}/responses`)).items[0].author, null);
});

test("a removed member loses the hive on their open page", async (t) => {
  const [ada, ben] = [await waggle.person("Ada Sample"), await waggle.person("Ben Sample")];
  const hive = await ada.hive([ben]);
  const member = await waggle.open(t, hive.href, { as: ben, expected: /403/ });
  const admin = await waggle.open(t, `${hive.href}/members`, { as: ada });
  await button(admin, "Manage Ben Sample").click();
  await admin.getByRole("menuitem", { name: "Remove from hive" }).click();
  await button(admin, "Remove").click();
  await sees(member, "You are not in this hive");
});
