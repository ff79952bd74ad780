// Approvals from end to end: a policy, an MCP client's consent, two approvers, a phone, and the audit.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

import { addAgent, connect } from "./support/agents.js";
import { button, checkScreen, download, field, item, PHONE, sees, seesNo, startWaggle, until } from "./support/index.js";

const waggle = await startWaggle();
const [ada, ben, cy] = [await waggle.person("Ada Sample"), await waggle.person("Ben Sample"), await waggle.person("Cy Sample")];

const CONTEXT = "Release **1.4** raises the pool size.\n\n```diff\n@@ -3,2 +3,2 @@\n host = db.internal\n-pool = 10\n+pool = 40 # sized for the spring campaign, and reviewed\n```";

test("two approvers agree on an edited action, a third can only watch, and the audit tells of it", async (t) => {
  const hive = await ada.hive([ben, cy]);
  const agent = await addAgent(waggle, ada, hive, "Deploy bot", "deployer");
  const admin = await waggle.open(t, `${hive.href}/agents`, { as: ada });
  await sees(admin, "made by Ada Sample");
  await button(admin, "Change who approves: deployer").click();
  for (const name of ["Ada Sample", "Ben Sample"]) await field(admin.getByRole("group", { name: "Approvers" }), name).check();
  await field(admin, "How many must agree").selectOption("2");
  await checkScreen(admin, "policy");
  await button(admin, "Save policy").click();
  await sees(admin, /2 of (Ada|Ben) Sample and/);

  const action = { name: "deploy", arguments: { version: "1.4", replicas: 6, command: ["./deploy", "live eu"] }, editable: true };
  const { id } = await agent.ask("Deploy 1.4 to production?", { context: CONTEXT, action, blocking: true });
  const phone = await waggle.open(t, `/decisions/${id}`, { as: ben, device: PHONE });
  await Promise.all([sees(phone, "./deploy 'live eu'"), phone.locator(".diff-line.added").waitFor()]);
  await button(phone, "Edit…").click();
  await field(phone, "replicas").fill("2");
  await checkScreen(phone, "action-edit");
  await button(phone, "Approve with these changes").click();
  await sees(phone, "Waiting for Ada Sample.");
  await checkScreen(phone, "approval");

  const onlooker = await waggle.open(t, `${hive.href}/inbox`, { as: cy, device: PHONE });
  await Promise.all([sees(onlooker, "You are not an approver"), sees(onlooker, "Awaiting approvers")]);
  assert.equal(await button(onlooker, "Yes").count(), 0);

  await admin.goto(`${hive.href}/inbox`);
  await sees(admin, "Yes, with changes");
  await checkScreen(admin, "approval");
  await button(admin, "Agree with Ben Sample").click();
  await sees(onlooker, "Ben Sample and Ada Sample");
  assert.equal((await agent.recall())[0].answer.arguments.replicas, 2);
  await agent.post(`/decisions/${id}/finish`, { exitStatus: 0 });
  await sees(phone, "Exited with 0");

  await admin.goto(`${hive.href}/audit`);
  await sees(item(admin, "settled a question"), "Deploy 1.4 to production?");
  await checkScreen(admin, "audit");
  await field(admin, "Person").selectOption("Ben Sample");
  await seesNo(admin, "settled a question");
  assert.match(await download(button(admin, "CSV")), /approval_given.*Ben Sample.*Deploy 1\.4/);
});

test("approvers see that their answers differ, and that words in place of Yes are a No", async (t) => {
  const hive = await ada.hive([ben]);
  const agent = await addAgent(waggle, ada, hive, "Deploy bot", "deployer");
  const when = await agent.ask("When shall 1.4 go out?", { kind: "text", minApprovals: 2 });
  await ada.post(`/decisions/${when.id}/answer`, { text: "On Monday" });
  await ben.post(`/decisions/${when.id}/answer`, { text: "After the campaign" });
  const phone = await waggle.open(t, `/decisions/${when.id}`, { as: ben, device: PHONE });
  await sees(phone, "The answers differ.");
  await checkScreen(phone, "approvers-differ");

  const { id } = await agent.ask("Deploy 1.4 to production?", { minApprovals: 2 });
  await phone.goto(`/decisions/${id}`);
  await button(phone, "Write").click();
  await field(phone, "Your own words").fill("Not on Friday");
  await checkScreen(phone, "approver-writes-in");
  await button(phone, "Say no, with these words").click();
  await sees(phone.locator(".notice"), "Not on Friday");
  await checkScreen(phone, "approver-said-no");
  const { answer } = await ada.get(`/decisions/${id}`);
  assert.deepEqual([answer.approved, answer.note], [false, "Not on Friday"]);
});

test("an MCP client that has only the address is allowed on the consent page, and disconnected later", async (t) => {
  const [hive, address, kept] = [await ada.hive([], "Platform team"), `${waggle.server.url}/mcp`, {}];
  const redirectUrl = `${waggle.server.direct}/healthz`;
  const remember = (name) => ({ [name]: () => kept[name], [`save${name[0].toUpperCase()}${name.slice(1)}`]: (value) => (kept[name] = value) });
  const authProvider = {
    redirectUrl,
    clientMetadata: { client_name: "Sample assistant", redirect_uris: [redirectUrl] },
    redirectToAuthorization: (url) => (kept.consent = url),
    ...Object.assign(...["clientInformation", "tokens", "codeVerifier", "discoveryState"].map(remember)),
  };
  const transport = new StreamableHTTPClientTransport(new URL(address), { authProvider });
  await assert.rejects(new Client({ name: "sample", version: "1" }).connect(transport), /Unauthorized/);

  const page = await waggle.open(t, kept.consent.href, { as: ada, device: PHONE, expected: /favicon/ });
  await sees(page, "Connect Sample assistant?");
  await field(page, "Hive").selectOption("Platform team");
  await checkScreen(page, "consent");
  await button(page, "Allow").click();
  await page.waitForURL((url) => url.pathname === "/healthz");
  await transport.finishAuth(new URL(page.url()).searchParams);
  const { call } = await connect(t, address, { authorization: `Bearer ${kept.tokens.access_token}` });
  assert.equal((await call("decision_ask", { question: "Go on?" })).hiveId, hive.id);

  await page.goto(`${hive.href}/agents`);
  await sees(page, "allowed by Ada Sample");
  await checkScreen(page, "grants");
  await button(page, "Disconnect").click();
  await button(page.getByRole("dialog"), "Disconnect").click();
  await seesNo(page, "allowed by Ada Sample");
  await assert.rejects(call("list_decisions"));
});

test("the app can be installed, and its worker shows a push", async (t) => {
  const page = await waggle.open(t, "/notices", { as: ada, device: PHONE });
  await button(page, "Notify this device").waitFor();
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const size = await page.evaluate(async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width, src);
    assert.equal(`${size}x${size}`, sizes);
  }

  // A browser without windows has no tray, so the worker's call to show it is what is seen.
  const [worker] = await Promise.all([page.context().waitForEvent("serviceworker"), page.evaluate(() => navigator.serviceWorker.register("/service-worker.js"))]);
  await worker.evaluate(() => (self.registration.showNotification = async (title, { body, data }) => (self.shown = [title, body, data])));
  let registrationId;
  devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => (registrationId ??= registrations[0]?.registrationId));
  await devtools.send("ServiceWorker.enable");
  await Promise.all([until("the registration", () => registrationId), page.evaluate(() => navigator.serviceWorker.ready)]);
  const message = { title: "deployer is blocked, and asks", body: "Deploy now?", path: "/decisions/1", language: "en" };
  await devtools.send("ServiceWorker.deliverPushMessage", { origin: waggle.server.url, registrationId, data: JSON.stringify(message) });
  await until("the notification", () => worker.evaluate(() => self.shown));
  assert.deepEqual(await worker.evaluate(() => self.shown), [message.title, message.body, message.path]);
});
