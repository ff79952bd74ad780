// Times the tabs of large conversations, and prints JSON lines. `just bench screens` runs it, with a list of texts as input.
import { json } from "node:stream/consumers";

import { Client } from "./support/client.js";
import { LAPTOP, launchBrowser, PHONE } from "./support/index.js";
import { Server, until } from "./support/server.js";
import { noteArrival } from "./support/timing.js";

const DEVICES = [[LAPTOP, 1], [PHONE, 4]];
const [VISITS, FRAMES] = [5, 120];
const ADD_A_VOTE = '.proposal button[aria-label="Add a vote"]';

const median = (times) => times.sort((one, other) => one - other)[times.length >> 1];

/** In the page: from a click on a proposal that has no vote yet until the next frame has been drawn. */
async function timeVote(selector) {
  const control = [...document.querySelectorAll(selector)].find((one) => !/spent/.test(one.closest(".proposal").textContent));
  const [card, started] = [control.closest(".proposal"), performance.now()];
  control.click();
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  if (!/spent/.test(card.textContent)) throw new Error("The vote does not show.");
  return performance.now() - started;
}

/** In the page: the mean time of a frame, while the map zooms in and out a step with each. */
async function timeZoom(frames) {
  const map = document.querySelector(".scatter canvas");
  const frame = () => new Promise(requestAnimationFrame);
  map.scrollIntoView();
  const started = await frame();
  for (let step = 0; step < frames; step++) {
    map.dispatchEvent(new KeyboardEvent("keydown", { key: step % 4 < 2 ? "+" : "-", bubbles: true }));
    await frame();
    if (step === 1 && !map.closest(".zoomed")) throw new Error("The map does not zoom.");
  }
  return (performance.now() - started) / frames;
}

const texts = await json(process.stdin);
const server = await Server.launch();
const browser = await launchBrowser();
try {
  const ada = await Client.register(server, "Ada Sample");
  const hive = await ada.hive();

  async function analysed(count) {
    const { api, href } = await ada.conversation(hive, "understand");
    const rows = texts.slice(0, count).map((text) => `"${text.replaceAll('"', '""')}"`);
    await ada.post(`${api}/imports`, ["text", ...rows].join("\n"));
    await ada.post(`${api}/analysis`);
    await until("the themes", async () => (await ada.get(`${api}/analysis`)).status === "ready", 600_000);
    return href;
  }

  /** Loads `path` several times, with the app in the cache. `measure` gives the time of each visit. */
  async function report(what, path, selector, measure = (page) => page.evaluate(() => window.shownAt)) {
    const milliseconds = [];
    for (const [device, slowdown] of DEVICES) {
      const page = await browser.newPage({ ...device, storageState: await ada.browserState() });
      await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
      await page.addInitScript(noteArrival, selector);
      const times = [];
      while (times.length <= VISITS) {
        await page.goto(server.url + path, { waitUntil: "networkidle" });
        await until("the screen", () => page.evaluate(() => window.shownAt));
        times.push(await measure(page));
      }
      milliseconds.push(median(times.slice(1)));
      await page.close();
    }
    console.log(JSON.stringify({ what, milliseconds }));
  }

  async function ballot(count) {
    const { api, href } = await ada.conversation(hive, "decide");
    for (let from = 0; from < count; from += 500) {
      await ada.post(`${api}/responses/bulk`, { texts: texts.slice(from, Math.min(count, from + 500)) });
    }
    await until("the themes", async () => (await ada.get(`${api}/analysis`)).status === "ready", 600_000);
    return `${href}/vote`;
  }

  const [short, long] = [await ballot(30), await ballot(3000)];
  await report("Opening Vote, with 30 proposals", short, ADD_A_VOTE);
  await report("Opening Vote, with 3,000", long, ADD_A_VOTE);
  await report("A vote among them", long, ADD_A_VOTE, (page) => page.evaluate(timeVote, ADD_A_VOTE));
  const [large, huge] = [await analysed(5000), await analysed(20_000)];
  const map = '.scatter canvas[aria-label^="A map of"]';
  await report("Opening Listen, with 5,000 responses", `${large}/listen`, ".feed > li");
  await report("Opening Understand, with 5,000", `${large}/understand`, `body:has(.theme-summary) ${map}`);
  await report("A frame of zooming a map of 20,000", `${huge}/understand`, map, (page) => page.evaluate(timeZoom, FRAMES));
} finally {
  await browser.close();
  await server.remove();
}
