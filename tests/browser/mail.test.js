// Email through a real SMTP server on loopback, which asks for a password, and a real mail parser.
import assert from "node:assert/strict";
import { once } from "node:events";
import { after, test } from "node:test";

import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";

import { addAgent } from "./support/agents.js";
import { button, field, link, sees, startWaggle, until } from "./support/index.js";

const inbox = [];
const smtp = new SMTPServer({
  allowInsecureAuth: true,
  disabledCommands: ["STARTTLS"],
  disableReverseLookup: true,
  closeTimeout: 100,
  onAuth: ({ username, password }, _, done) => (password === "p@ss" ? done(null, { user: username }) : done(new Error("No"))),
  onData: async (stream, _, done) => done(null, `Kept ${inbox.push(await PostalMime.parse(Buffer.concat(await stream.toArray())))}`),
});
await once(smtp.listen(0, "127.0.0.1"), "listening");
after(() => smtp.close());

const env = { WAGGLE_SMTP_URL: `smtp://waggle:p%40ss@127.0.0.1:${smtp.server.address().port}`, WAGGLE_MAIL_FROM: "waggle@example.org" };
const waggle = await startWaggle({ env });
const ada = await waggle.person("Ada Sample");
const hive = await ada.hive([], "Bücherei 🐝");

const mailTo = (address, subject) => until(`mail to ${address}`, () => inbox.find((mail) => mail.to[0].address === address && subject.test(mail.subject)));
const linkIn = (mail, part) => mail.text.split(/\s+/).find((word) => word.startsWith(waggle.server.url) && word.includes(part));

test("an invitation is sent from the Members page, and its link opens", async (t) => {
  const page = await waggle.open(t, `${hive.href}/members`, { as: ada });
  await page.getByLabel(/email/i).fill("cy@example.org");
  await page.keyboard.press("Enter");
  const mail = await mailTo("cy@example.org", /^Ada Sample invites you to Bücherei 🐝$/);
  await sees(await waggle.open(t, linkIn(mail, "/invite/")), "Join Bücherei");
});

test("a blocking question is mailed, and the link in it unsubscribes without a sign-in", async (t) => {
  await (await addAgent(waggle, ada, hive, "planner")).ask("Open on Sundays?", { blocking: true });
  const mail = await mailTo(ada.email, /planner/);
  assert.match(mail.text, /Open on Sundays\?/);
  const page = await waggle.open(t, linkIn(mail, "/unsubscribe/"));
  await page.getByRole("button", { name: /^Stop all/ }).click();
  await until("the change", async () => (await ada.get("/me/notice-settings")).email.length === 0);
});

test("a forgotten password is set anew by a mailed link", async (t) => {
  const page = await waggle.open(t, "/");
  await link(page, "Forgot your password?").click();
  await page.waitForURL(/reset$/);
  await field(page, "Email").fill(ada.email);
  await page.keyboard.press("Enter");
  await page.goto(linkIn(await mailTo(ada.email, /password/), "/reset/"));
  await field(page, "New password").fill("another sample password");
  await button(page, "Save and sign in").click();
  await sees(page, "Lately decided");
});
