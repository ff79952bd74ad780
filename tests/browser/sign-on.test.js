// Single sign-on, against a real OpenID Connect provider on loopback.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";

import Provider from "oidc-provider";

import { checkScreen, sees, startWaggle } from "./support/index.js";

const listener = createServer().listen(0, "127.0.0.1");
await once(listener, "listening");
after(() => listener.close().closeAllConnections());

const issuer = `http://127.0.0.1:${listener.address().port}`;
const secret = "a sample secret: with+marks";
const waggle = await startWaggle({
  env: {
    WAGGLE_OIDC_ISSUER: issuer,
    WAGGLE_OIDC_CLIENT_ID: "waggle",
    WAGGLE_OIDC_CLIENT_SECRET: secret,
    WAGGLE_OIDC_NAME: "Sample ID",
  },
});

/** Whom the provider signs in next. */
let account;
const provider = new Provider(issuer, {
  clients: [{ client_id: "waggle", client_secret: secret, redirect_uris: [`${waggle.server.url}/sign-on`] }],
  claims: { email: ["email", "email_verified", "xms_edov"], profile: ["name"] },
  features: { devInteractions: { enabled: false } },
  findAccount: (_, accountId) => ({ accountId, claims: () => account }),
});
const endpoints = provider.callback();
listener.on("request", async (request, response) => {
  if (!request.url.startsWith("/interaction/")) return endpoints(request, response);
  const grant = new provider.Grant({ accountId: account.sub, clientId: "waggle" });
  grant.addOIDCScope("openid email profile");
  const result = { login: { accountId: account.sub }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
});

async function signOn(t, path, claims, options) {
  account = claims;
  const page = await waggle.open(t, path, options);
  await page.getByRole("button", { name: "Continue with Sample ID" }).click();
  return page;
}

test("a verified email opens its account at the pasted link, and ends its password", async (t) => {
  const ada = await waggle.person("Ada Sample");
  const hive = await ada.hive([]);
  const page = await signOn(t, `${hive.href}/members`, { sub: "ada", email: ada.email, email_verified: true });
  await page.getByRole("heading", { name: "Members" }).waitFor();
  await sees(page, "Ada Sample");
  await assert.rejects(ada.get("/me"), /401/);
});

test("an email that is not verified opens a new account, and nobody else's", async (t) => {
  const ben = await waggle.person("Ben Sample");
  const page = await signOn(t, "/account", { sub: "eve", name: "Eve Sample", email: ben.email, email_verified: false });
  await page.waitForURL("**/account");
  await page.getByRole("heading", { level: 1, name: /account/i }).waitFor();
  assert.equal(await page.getByLabel("Name").first().inputValue(), "Eve Sample");
  assert.equal((await ben.get("/me")).name, "Ben Sample");
});

test("Entra's xms_edov stands in for email_verified, and gives an earlier account its address", async (t) => {
  const cy = await waggle.person("Cy Sample");
  const hive = await cy.hive([]);
  await sees(await signOn(t, `${hive.href}/members`, { sub: "cy", email: cy.email, xms_edov: true }), "Cy Sample");

  const dee = { sub: "dee", name: "Dee Sample", email: "dee@example.org" };
  await (await signOn(t, "/account", dee)).getByRole("heading", { level: 1, name: /account/i }).waitFor();
  await sees(await signOn(t, "/account", { ...dee, xms_edov: true }), dee.email);
});

test("a return that this browser did not begin signs nobody in", async (t) => {
  const page = await waggle.open(t, "/sign-on?code=sample&state=sample", { expected: /401/ });
  await sees(page, "began in another browser");
  await checkScreen(page, "sign-on-refused");
});
