// What happens when the network, the socket or the server fails.
import assert from "node:assert/strict";
import { test } from "node:test";

import { becomes, field, sees, seesNo, startWaggle } from "./support/index.js";
import { NETWORK } from "./support/network.js";

const waggle = await startWaggle();
const ada = await waggle.person("Ada Sample");
const hive = await ada.hive();

test("a lost connection shows, heals by itself, and loses no typing", async (t) => {
  const { api, href } = await ada.conversation(hive, "understand", ["Before the crash"]);
  const page = await waggle.open(t, `${href}/listen`, { as: ada, expected: NETWORK });
  await sees(page, "Before the crash");
  await field(page, "Your response").fill("Half a tho");
  await waggle.server.kill();
  await sees(page, "Connection lost");
  await waggle.server.start();
  await ada.post(`${api}/responses`, { text: "After the crash" });
  await sees(page, "After the crash");
  await seesNo(page, "Connection lost");
  assert.equal(await field(page, "Your response").inputValue(), "Half a tho");
});

test("a socket that drops and returns replays what was missed, once", async (t) => {
  const { api, href } = await ada.conversation(hive, "understand", ["First"]);
  const sockets = [];
  const prepare = (context) => context.routeWebSocket(/api\/ws/, (socket) => sockets.push([socket, socket.connectToServer()]));
  const page = await waggle.open(t, `${href}/listen`, { as: ada, prepare, expected: NETWORK });
  await ada.post(`${api}/responses`, { text: "Second" });
  await sees(page, "Second");
  // With polling and reading cut off, only the socket's replay can bring the third.
  await page.route(/api\/(events|conversations\/.*\/responses)/, (route) => route.abort());
  await Promise.all(sockets.at(-1).map((side) => side.close()));
  await ada.post(`${api}/responses`, { text: "Third" });
  await sees(page, "Third");
  await becomes(() => page.locator(".feed .written").allTextContents(), ["Third", "Second", "First"]);
});

test("where sockets are blocked, the feed is kept live by polling", async (t) => {
  const { api, href } = await ada.conversation(hive, "understand", ["First"]);
  const prepare = (context) => context.routeWebSocket(/api\/ws/, (socket) => socket.close());
  const page = await waggle.open(t, `${href}/listen`, { as: ada, prepare });
  await sees(page, "First");
  await ada.post(`${api}/responses`, { text: "Second" });
  await sees(page, "Second");
  assert.equal(await page.getByText("Connection lost").count(), 0);
});
