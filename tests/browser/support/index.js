// What every browser test uses: a server and a Chromium for the file, and pages that may log no error.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after } from "node:test";
import { isDeepStrictEqual } from "node:util";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { Client } from "./client.js";
import { INSECURE_HOST, Server, until } from "./server.js";

export { PASSWORD } from "./client.js";
export { until };

export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

const CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].map((name) => `/usr/bin/${name}`);

export const launchBrowser = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? CHROMIUMS.find(existsSync),
    args: [`--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`, "--no-proxy-server"],
  });

const subscriptions = new WeakMap();

function watchSubscriptions(page) {
  const scopes = new Set();
  subscriptions.set(page, scopes);
  const note = ({ payload }) => payload.includes('"subscribed"') && scopes.add(JSON.parse(payload).scope);
  page.on("websocket", (socket) => socket.on("framereceived", note));
}

/** Waits until `page` hears a conversation. Counts and turnout are sent once, and never replayed. */
export const listensTo = (page, { id }) => until("the subscription", () => subscriptions.get(page).has(`conversation:${id}`));

/** Waits until `page` hears what is sent to its own user alone. */
export const listensAsUser = (page) => until("the subscription", () => [...subscriptions.get(page)].some((scope) => scope.startsWith("user:")));

/** Starts the product for one test file. `options` are those of `Server.launch`. */
export async function startWaggle(options) {
  const server = await Server.launch(options);
  after(() => server.remove());
  const browser = await launchBrowser();
  after(() => browser.close());

  /**
   * A page in a browser profile of its own, signed in `as` a client if one is given.
   * A console error or an uncaught exception fails test `t`, unless it matches `expected`.
   */
  async function open(t, path, { as, device = LAPTOP, expected, prepare } = {}) {
    const storageState = await as?.browserState();
    const context = await browser.newContext({ ...device, baseURL: server.url, reducedMotion: "reduce", storageState });
    context.setDefaultTimeout(75_000);
    const errors = [];
    context.on("console", (line) => line.type() === "error" && errors.push(`${line.text()} ${line.location().url}`));
    context.on("weberror", (uncaught) => errors.push(String(uncaught.error())));
    t.after(async () => {
      const unexpected = errors.filter((error) => !expected?.test(error));
      await context.close();
      // A test that has failed already would hide them.
      for (const error of unexpected) console.error(error);
      assert.ok(unexpected.length === 0, `The browser logged ${unexpected[0]}`);
    });
    await prepare?.(context);
    const page = await context.newPage();
    watchSubscriptions(page);
    await page.goto(path);
    await page.locator("#splash").waitFor({ state: "detached" });
    return page;
  }

  return { server, open, person: (name) => Client.register(server, name), client: (token) => new Client(server, token) };
}

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const link = (within, name) => within.getByRole("link", { name, exact: true });
export const field = (within, label) => within.getByLabel(label, { exact: true });
export const item = (within, text) => within.getByRole("listitem").filter({ hasText: text });

/** Waits until `text` shows. */
export const sees = (within, text) => within.getByText(text).filter({ visible: true }).first().waitFor();

/** Waits until `text` shows nowhere. */
export const seesNo = (within, text) => within.getByText(text).filter({ visible: true }).first().waitFor({ state: "detached" });

/** Waits until `read` gives `expected`, and else fails with the difference. */
export const becomes = (read, expected) =>
  until("a value", async () => isDeepStrictEqual(await read(), expected), 75_000).catch(async () => assert.deepEqual(await read(), expected));

/** Clicks `control`, and returns the text of the file that it saves. */
export async function download(control) {
  const [saved] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return readFile(await saved.path(), "utf8");
}

/**
 * Checks what is on screen against WCAG 2.2 AA, light and dark, and that it does not scroll sideways.
 * With `WAGGLE_SCREENSHOTS` set to a folder, it also saves pictures there.
 */
export async function checkScreen(page, name) {
  // An answered statement is dimmed until the next takes its place.
  await page.locator('.skeleton, [aria-busy="true"] > .statement').first().waitFor({ state: "detached" });
  await page.evaluate(axe.source);
  const { width } = page.viewportSize();
  const problems = [];
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const folder = process.env.WAGGLE_SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${name}-${width}-${colorScheme}.png`) });
    const runOnly = colorScheme === "dark" ? ["color-contrast"] : ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await page.evaluate((runOnly) => window.axe.run({ runOnly }), runOnly);
    problems.push(...violations.map(({ id, nodes }) => `${id} (${colorScheme}): ${nodes[0].html} ${nodes[0].failureSummary}`));
  }
  if ((await page.evaluate(() => document.documentElement.scrollWidth)) > width) problems.push("It scrolls sideways");
  assert.ok(problems.length === 0, `${name} at ${width} px: ${problems.join("\n")}`);
}
