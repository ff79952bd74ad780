// A room's messages: writing them, catching up, scrolling back, and a hosted agent's replies.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";

import { becomes, button, checkScreen, field, link, PHONE, sees, seesNo, startWaggle, until } from "./support/index.js";
import { NETWORK } from "./support/network.js";

// A chat server whose answers each test writes itself.
const model = createServer().listen(0, "127.0.0.1");
await once(model, "listening");
after(() => model.close().closeAllConnections());

const waggle = await startWaggle({ env: { WAGGLE_LLM_URL: `http://127.0.0.1:${model.address().port}/v1` } });
const [ada, ben] = [await waggle.person("Ada Sample"), await waggle.person("Ben Sample")];
const hive = await ada.hive([ben]);

const shown = (page) => page.locator("[role=log] .markdown").allTextContents();
const stored = async (room) => (await ada.get(`${room.api}/messages`)).items.map(({ text }) => text).reverse();

async function say(page, text) {
  await field(page, "Your message").fill(text);
  await field(page, "Your message").press("Enter");
}

test("a new room takes Markdown and a completed mention, which shows as unread to the other", async (t) => {
  const own = await ada.hive([ben], "Second hive");
  const [page, other] = [await waggle.open(t, `${own.href}/rooms`, { as: ada }), await waggle.open(t, `${own.href}/rooms`, { as: ben })];
  await button(page, "Make a room").click();
  await field(page, "Name").fill("Planning");
  await button(page, "Make the room").click();
  await field(page, "Your message").fill("**Look** <img src=x> @b");
  await page.getByRole("option", { name: "@Ben Sample" }).waitFor();
  await checkScreen(page, "room-empty");
  await field(page, "Your message").press("Enter");
  await field(page, "Your message").press("Enter");
  await sees(other.getByRole("main"), "@ 1 unread");
  await checkScreen(other, "rooms");
  await other.getByRole("link", { name: "Planning" }).click();
  await other.locator(".for-me .markdown strong").waitFor();
  assert.deepEqual(await shown(other), ["Look <img src=x> @Ben Sample"]);
  await link(other, "All rooms").click();
  await sees(other, "1 message");
  await seesNo(other, "1 unread");
});

test("a browser that was offline catches up with no gap or repeat, and sends what was typed once", async (t) => {
  const room = await ada.room(hive, ["One"]);
  const [network, sockets] = [{ down: false }, []];
  const prepare = async (context) => {
    await context.routeWebSocket(/api\/ws/, (socket) => (network.down ? socket.close() : sockets.push(socket, socket.connectToServer())));
    await context.route(/\/api\//, (route) => (network.down ? route.abort() : route.continue()));
  };
  const page = await waggle.open(t, room.href, { as: ben, prepare, expected: NETWORK });
  await ada.post(`${room.api}/messages`, { text: "Two" });
  await sees(page, "Two");
  network.down = true;
  await Promise.all(sockets.map((side) => side.close()));
  for (const text of ["Three", "Four"]) await ada.post(`${room.api}/messages`, { text });
  for (const text of ["Five", "Six"]) await say(page, text);
  await sees(page, "Not sent yet");
  network.down = false;
  const all = ["One", "Two", "Three", "Four", "Five", "Six"];
  await becomes(async () => [await shown(page), await stored(room)], [all, all]);
});

test("a message whose answer was lost is sent again after a reload, and posted once", async (t) => {
  const room = await ada.room(hive);
  const page = await waggle.open(t, room.href, { as: ben, expected: NETWORK });
  await field(page, "Your message").waitFor();
  await page.route(/\/messages$/, async (route) => {
    if (route.request().method() !== "POST") return route.continue();
    await route.fetch();
    await route.abort();
  }, { times: 2 });
  await say(page, "Only once");
  await until("the first try", async () => (await stored(room)).length > 0);
  const resent = page.waitForResponse((answer) => answer.status() === 201);
  await page.reload();
  await resent;
  await sees(page.getByRole("log"), "Only once");
  await becomes(async () => [await shown(page), await stored(room)], [["Only once"], ["Only once"]]);
});

test("scrolling back loads earlier messages and keeps its place, also when a new one arrives", async (t) => {
  const room = await ada.room(hive, Array.from({ length: 120 }, (_, number) => `Message ${number + 1}.`));
  const page = await waggle.open(t, room.href, { as: ben, device: PHONE });
  await sees(page, "Message 120.");
  assert.equal((await shown(page)).length, 50);
  const oldest = page.getByText("Message 71.");
  const top = await oldest.evaluate((message) => {
    message.closest(".room-scroller").scrollTop = -1e6;
    return message.getBoundingClientRect().top;
  });
  await page.getByText("Message 21.").waitFor();
  await ada.post(`${room.api}/messages`, { text: "The newest." });
  await page.getByText("The newest.").waitFor();
  assert.ok(Math.abs((await oldest.boundingBox()).y - top) < 2, "the message moved");
  await button(page, "1 new").click();
  await until("the end", async () => (await page.getByText("The newest.").boundingBox()).y < PHONE.viewport.height);
});

test("a hosted agent's failure offers a retry, and its reply streams in", async (t) => {
  const room = await ada.room(hive);
  await ada.post(`${hive.api}/agents`, { name: "Scout", model: "sample" });
  const page = await waggle.open(t, room.href, { as: ben });
  await say(page, "/agents");
  await button(page, "Add to the room").click();
  await button(page, "Take out").waitFor();
  await checkScreen(page, "room-agents");
  await button(page, "Close").click();
  model.once("request", (_, answer) => answer.writeHead(429).end('{"error":{"code":"insufficient_quota"}}'));
  await say(page, "@all what now?");
  await sees(page, "quota for the language model is used up");
  await checkScreen(page, "room-failure");

  const [[, answer]] = await Promise.all([once(model, "request"), button(page, "Retry").click()]);
  const piece = (content, finish_reason) => `data: ${JSON.stringify({ choices: [{ delta: { content }, finish_reason }] })}\n\n`;
  await sees(page, "is thinking");
  answer.writeHead(200, { "content-type": "text/event-stream" }).write(piece("Ask the "));
  await sees(page, "Ask the");
  answer.end(piece("**members**.", "stop"));
  await seesNo(page, "is writing");
  await seesNo(page, "Retry");
  await becomes(() => shown(page), ["@all what now?", "Ask the members."]);
});
