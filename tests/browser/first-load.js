// Times a guest's first visit on a throttled phone, and prints JSON lines. `just bench first-load` runs it.
import { Client } from "./support/client.js";
import { button, launchBrowser, PHONE } from "./support/index.js";
import { STATEMENTS } from "./support/samples.js";
import { INSECURE_HOST, Server, until } from "./support/server.js";

/** Bytes a second, and milliseconds added to each request. */
const NETWORKS = {
  "4G": { downloadThroughput: 9e6 / 8, uploadThroughput: 1.5e6 / 8, latency: 170 },
  "Slow 4G": { downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8, latency: 150 },
};
const CPU_SLOWDOWN = 4;
const VISITS = 5;

/** From a new profile to a statement that can be answered. The bytes are counted until the network is quiet. */
async function visit(browser, url, network) {
  const page = await browser.newPage(PHONE);
  const session = await page.context().newCDPSession(page);
  let bytes = 0;
  session.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, ...network });
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(() => {
    const isShown = () => document.querySelector(".statement-card button.choice-agree");
    new MutationObserver(() => (window.usableAt ??= isShown() ? performance.now() : undefined))
      .observe(document, { childList: true, subtree: true });
  });
  await page.goto(url, { waitUntil: "networkidle" });
  await button(page.getByRole("region", { name: "One statement at a time" }), "Agree").waitFor();
  const seconds = (await page.evaluate(() => window.usableAt)) / 1000;
  await page.close();
  return { seconds, kilobytes: bytes / 1000 };
}

const server = await Server.launch({ env: { WAGGLE_EMBEDDING_MODEL: "off" } });
const browser = await launchBrowser();
try {
  const ada = await Client.register(server, "Ada Sample");
  const { api } = await ada.conversation(await ada.hive(), "understand", STATEMENTS);
  await until("the themes", async () => (await ada.get(`${api}/analysis`)).status === "ready");
  const { url } = await ada.post(`${api}/guest-links`);
  // Chromium asks for Brotli only where the origin is secure.
  for (const [encoding, address] of [["Brotli", url], ["gzip", url.replace("127.0.0.1", INSECURE_HOST)]]) {
    for (const [network, conditions] of Object.entries(NETWORKS)) {
      const visits = [];
      while (visits.length < VISITS) visits.push(await visit(browser, address, conditions));
      visits.sort((one, other) => one.seconds - other.seconds);
      console.log(JSON.stringify({ network, encoding, ...visits[(VISITS - 1) / 2] }));
    }
  }
} finally {
  await browser.close();
  await server.remove();
}
