// The guest's and the voter's jobs in a second engine, at a phone's width and over plain HTTP.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Client } from "./support/client.js";
import { fits, reads, startFirefox, tap } from "./support/firefox.js";
import { PROPOSALS, STATEMENTS } from "./support/samples.js";
import { Server, until } from "./support/server.js";

const server = await Server.launch({ insecure: true });
after(() => server.remove());
const open = await startFirefox();
const ada = await Client.register(server, "Ada Sample");
const hive = await ada.hive();

test("a guest judges a statement, writes, hears others, and is the same guest after a reload", async (t) => {
  const { api } = await ada.conversation(hive, "understand", STATEMENTS);
  const responses = async () => (await ada.get(`${api}/responses`)).items;
  const agreed = async () => (await responses()).reduce((sum, { counts }) => sum + counts.agree, 0);
  const page = await open(t, (await ada.post(`${api}/guest-links`)).url);
  await tap(page, ".statement-card .choice-agree", 2);
  await until("the feedback", agreed);
  await fits(page, "card");
  await page.reload();
  await reads(page, /1 of 12 answered/);
  await tap(page, "a[href$='/listen']");
  await page.locator("textarea").fill("From the back row");
  await tap(page, "form button[type=submit]");
  await until("the response", async () => (await responses())[0].text === "From the back row");
  await ada.post(`${api}/responses`, { text: "From the stage" });
  await reads(page, /From the stage|1 new/);
  await fits(page, "listen");
  assert.deepEqual([await agreed(), (await ada.get(`${api}/guest-links`)).items[0].guestCount], [1, 1]);
});

test("a voter spends credits, loses none while the server is down, and finds their receipt", async (t) => {
  const { api } = await ada.conversation(hive, "decide", PROPOSALS, { rules: { electorate: "ballot_links" } });
  const page = await open(t, (await ada.post(`${api}/ballot-links`, { count: 1 })).items[0].url);
  const add = "button[aria-label='Add a vote']";
  const vote = async (times) => {
    while (times--) await tap(page, add);
  };
  await vote(3);
  await reads(page, /90 of 99 credits left\s*Saved/);
  await server.kill();
  await vote(2);
  await reads(page, /74 of 99 credits left\s*2 waiting/);
  await fits(page, "ballot");
  await server.start();
  await reads(page, /74 of 99 credits left\s*Saved/);
  await ada.patch(api, { phase: "closed" });
  await reads(page, /Your ballot is in the public list/);
  await fits(page, "receipt");
  const receipt = await page.$eval("code.receipt", (code) => code.textContent);
  const [ballot] = (await ada.get(`${api}/ballots?receipt=${receipt}`)).items;
  assert.deepEqual(Object.values(ballot.votes), [5]);
});
