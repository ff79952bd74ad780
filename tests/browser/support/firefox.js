// An ordinary Firefox. Playwright drives only its own build of it, so Puppeteer drives this one.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";

import puppeteer from "puppeteer-core";

import { INSECURE_HOST, until } from "./server.js";

/** Gives a function that opens an address at a phone's width, in a profile of its own. An uncaught exception fails test `t`. */
export async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? ["/usr/bin/firefox-esr", "/usr/bin/firefox"].find(existsSync),
    extraPrefsFirefox: { "network.dns.localDomains": INSECURE_HOST, "network.proxy.type": 0 },
    defaultViewport: { width: 360, height: 740 },
    timeout: 120_000,
  });
  after(() => browser.close());
  return async (t, url) => {
    const [context, errors] = [await browser.createBrowserContext(), []];
    const page = await context.newPage();
    page.setDefaultTimeout(75_000);
    page.on("pageerror", (error) => errors.push(String(error)));
    t.after(() => context.close().then(() => assert.deepEqual(errors, [])));
    await page.goto(url);
    return page;
  };
}

/** Waits until the text on show matches `pattern`. */
export const reads = (page, pattern) => until(`${pattern}`, async () => pattern.test(await page.evaluate(() => document.body.innerText)));

/** Clicks the first match of `selector`, `count` times, once the app's guards let a pointer reach it. */
export async function tap(page, selector, count = 1) {
  const isReachable = (control) => {
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const control = await page.waitForSelector(selector, { visible: true });
  const listen = (own) => {
    const heard = [];
    own.addEventListener("click", () => heard.push(true), { once: true });
    return heard;
  };
  const heard = await control.evaluateHandle(listen);
  // A guard may go up between the look and the click, on a control that has only just been drawn.
  await until(`${selector} to take a tap`, async () => {
    if (await control.evaluate(isReachable)) await control.click({ count });
    return heard.evaluate((clicks) => clicks.length);
  });
}

/** Checks that the page does not scroll sideways. With `WAGGLE_SCREENSHOTS` set to a folder, it saves a picture there. */
export async function fits(page, name) {
  const folder = process.env.WAGGLE_SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${join(folder, `firefox-${name}`)}.png` });
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth), `${name} scrolls sideways`);
}
