// Sets the scene through the public API, so that a test spends the browser on its own subject.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";

import { until } from "./server.js";

export const PASSWORD = "a long sample password";

export class Client {
  constructor(server, token) {
    Object.assign(this, { server, token });
  }

  static async register(server, name) {
    const email = `${randomUUID()}@example.org`;
    const { token, user } = await new Client(server).post("/auth/register", { name, email, password: PASSWORD });
    return Object.assign(new Client(server, token), user);
  }

  /** Sends JSON, or a string as it is. It fails the test on a refusal. */
  async send(method, path, body) {
    const raw = typeof body === "string";
    const headers = { "content-type": raw ? "text/csv" : "application/json" };
    if (this.token) headers.authorization = `Bearer ${this.token}`;
    const reply = await fetch(`${this.server.direct}/api${path}`, { method, headers, body: raw ? body : JSON.stringify(body) });
    const text = await reply.text();
    assert.ok(reply.ok, `${method} ${path}: ${reply.status} ${text}`);
    return reply.headers.get("content-type")?.includes("json") ? JSON.parse(text) : text;
  }

  get = (path) => this.send("GET", path);
  post = (path, body = {}) => this.send("POST", path, body);
  put = (path, body) => this.send("PUT", path, body);
  patch = (path, body) => this.send("PATCH", path, body);
  delete = (path) => this.send("DELETE", path);

  /** What a browser holds once this user has signed in there. */
  async browserState() {
    const { token } = await this.post("/auth/sign-in-links");
    const reply = await fetch(`${this.server.direct}/api/sign-in-links/${token}/redeem`, { method: "POST" });
    const [, name, value, path] = reply.headers.get("set-cookie").match(/^([^=]+)=([^;]+).*Path=([^;]+)/i);
    return {
      cookies: [{ name, value, path, domain: new URL(this.server.url).hostname, httpOnly: true }],
      origins: [{ origin: this.server.url, localStorage: [{ name: "waggle:signed-in", value: "1" }] }],
    };
  }

  /** A hive with this user as its admin, and `members` in it. */
  async hive(members = [], name = "Sample hive") {
    const hive = await this.post("/hives", { name });
    for (const member of members) {
      const { token } = await this.post(`/hives/${hive.id}/invites`);
      await member.post(`/invites/${token}/accept`);
    }
    return { ...hive, api: `/hives/${hive.id}`, href: `/hives/${hive.slug}` };
  }

  /** A conversation that holds `texts`. Its `responses` are in their order. */
  async conversation(hive, type, texts = [], fields = {}) {
    const made = await this.post("/conversations", { hiveId: hive.id, type, title: "Sample question", ...fields });
    const [api, responses] = [`/conversations/${made.id}`, []];
    for (const text of texts) responses.push(await this.post(`${api}/responses`, { text }));
    return { ...made, api, href: hive.href + api, responses };
  }

  /** A room in which this user has written `texts`. */
  async room(hive, texts = []) {
    const made = await this.post(`${hive.api}/rooms`, { name: "Sample room" });
    const api = `/rooms/${made.id}`;
    for (const text of texts) await this.post(`${api}/messages`, { text });
    return { ...made, api, href: hive.href + api };
  }

  async report(conversation) {
    const { version } = await this.post(`${conversation.api}/reports`);
    const read = () => this.get(`${conversation.api}/reports/${version}`);
    await until("the report", async () => (await read()).status !== "running");
    return read();
  }
}
