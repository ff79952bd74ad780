// Runs the real binary on loopback, with a data folder of its own.
import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const BINARY = process.env.WAGGLE_BIN ?? fileURLToPath(new URL("../../../target/debug/waggle", import.meta.url));

/** The test browser resolves this name to loopback, and treats it as any other plain-HTTP origin: not secure. */
export const INSECURE_HOST = "waggle.test";

/** Waits until `check` gives something truthy, and returns that. */
export async function until(what, check, patience = 120_000) {
  for (const deadline = Date.now() + patience; Date.now() < deadline; await pause(50)) {
    const found = await check();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** It lies below the ports that the system hands out, so that no other test gets it before a start or a restart. */
const freePort = () =>
  until("a free port", async () => {
    const port = randomInt(11_000, 20_000);
    const probe = createServer().listen(port, "127.0.0.1");
    if (!(await once(probe, "listening").catch(() => false))) return false;
    await once(probe.close(), "close");
    return port;
  });

export class Server {
  /** Everything that it has printed. */
  output = "";

  /** With `insecure`, browsers reach it as phones on a local network do. */
  static async launch({ insecure = false, signup = "open", env = {} } = {}) {
    const [server, port] = [new Server(), await freePort()];
    server.folder = await mkdtemp(join(tmpdir(), "waggle-browser-"));
    server.direct = `http://127.0.0.1:${port}`;
    server.url = insecure ? `http://${INSECURE_HOST}:${port}` : server.direct;
    server.flags = ["--listen", `127.0.0.1:${port}`, "--data-dir", server.folder, "--signup", signup];
    server.flags.push("--rate-limit", "off", ...(insecure ? ["--public-url", server.url] : []));
    server.env = { ...process.env, ...env };
    await server.start();
    return server;
  }

  async start() {
    this.child = spawn(BINARY, ["serve", ...this.flags], { env: this.env });
    await once(this.child, "spawn");
    for (const stream of [this.child.stdout, this.child.stderr]) stream.on("data", (text) => (this.output += text));
    await until("the server to start", () => {
      if (this.child.exitCode !== null) throw new Error(`The server stopped:\n${this.output}`);
      return fetch(`${this.direct}/healthz`).then((reply) => reply.ok, () => false);
    });
  }

  /** Ends it as a crash would. `start` brings it back on the same address and data. */
  async kill() {
    if (this.child.kill("SIGKILL")) await once(this.child, "exit");
  }

  async remove() {
    await this.kill();
    await rm(this.folder, { recursive: true });
  }
}
