// Times a guest's first visit on a throttled phone, and prints JSON lines. `just bench first-load` runs it.
import { Client } from "./support/client.js";
import { launchBrowser, PHONE } from "./support/index.js";
import { PROPOSALS, STATEMENTS } from "./support/samples.js";
import { INSECURE_HOST, Server, until } from "./support/server.js";
import { noteArrival } from "./support/timing.js";

/** Bytes a second, and milliseconds added to each request. */
const NETWORKS = {
  "4G": { downloadThroughput: 9e6 / 8, uploadThroughput: 1.5e6 / 8, latency: 170 },
  "Slow 4G": { downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8, latency: 150 },
};
const CPU_SLOWDOWN = 4;
const VISITS = 5;

/**
 * From a new profile until the control at `selector` is drawn, which must then reach the server. `kilobytes` counts in
 * full every request that had begun by then, and `inAll` goes on until the network is quiet.
 */
async function visit(browser, url, network, selector) {
  const page = await browser.newPage(PHONE);
  const session = await page.context().newCDPSession(page);
  const [begun, finished] = [new Map(), []];
  session.on("Network.requestWillBeSent", ({ requestId, wallTime }) => begun.set(requestId, wallTime * 1000));
  session.on("Network.loadingFinished", (request) => finished.push(request));
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, ...network });
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(noteArrival, selector);
  await page.goto(url, { waitUntil: "networkidle" });
  const shownAt = await until("the screen", () => page.evaluate(() => window.shownAt));
  await until("a quiet network", async () => (await page.locator(".skeleton").count()) === 0);
  const usableAt = shownAt + (await page.evaluate(() => performance.timeOrigin));
  const sum = (requests) => requests.reduce((bytes, { encodedDataLength }) => bytes + encodedDataLength, 0) / 1000;
  const [kilobytes, inAll] = [sum(finished.filter(({ requestId }) => begun.get(requestId) <= usableAt)), sum(finished)];
  const taken = page.waitForResponse((reply) => /\/(votes|feedback)$/.test(reply.url()) && reply.request().method() === "POST" && reply.ok());
  await Promise.all([taken, page.locator(selector).first().tap()]);
  await page.close();
  return { seconds: shownAt / 1000, kilobytes, inAll };
}

const server = await Server.launch({ env: { WAGGLE_EMBEDDING_MODEL: "off" } });
const browser = await launchBrowser();
try {
  const ada = await Client.register(server, "Ada Sample");
  const hive = await ada.hive();
  const talk = await ada.conversation(hive, "understand", STATEMENTS);
  const vote = await ada.conversation(hive, "decide");
  const texts = Array.from({ length: 30 }, (_, place) => `${PROPOSALS[place % PROPOSALS.length]}, in ward ${place + 1}`);
  await ada.post(`${vote.api}/responses/bulk`, { texts });
  for (const { api } of [talk, vote]) await until("the themes", async () => (await ada.get(`${api}/analysis`)).status === "ready");
  const landings = [
    ["A ballot", await ada.post(`${vote.api}/guest-links`, { allowVoting: true }), '.proposal button[aria-label="Add a vote"]'],
    ["A statement", await ada.post(`${talk.api}/guest-links`), ".statement-card button.choice-agree"],
  ];
  for (const [landing, { url }, selector] of landings) {
    // Chromium asks for Brotli only where the origin is secure.
    for (const [encoding, address] of [["Brotli", url], ["gzip", url.replace("127.0.0.1", INSECURE_HOST)]]) {
      for (const [network, conditions] of Object.entries(NETWORKS)) {
        const visits = [];
        while (visits.length < VISITS) visits.push(await visit(browser, address, conditions, selector));
        visits.sort((one, other) => one.seconds - other.seconds);
        console.log(JSON.stringify({ landing, network, encoding, ...visits[(VISITS - 1) / 2] }));
      }
    }
  }
} finally {
  await browser.close();
  await server.remove();
}
