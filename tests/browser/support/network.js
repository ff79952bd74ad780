// A slow or broken line between one browser and the server, and a hasty finger.
import { setTimeout as pause } from "node:timers/promises";

export const NETWORK = /net::ERR_|WebSocket/;

/**
 * Pass its `prepare` to `open`. Then set `latency` in milliseconds, or `cut()` the line and `mend()` it.
 * While `deaf`, requests arrive and their replies are lost.
 */
export function line() {
  const sockets = [];
  const self = {
    latency: 0,
    down: false,
    deaf: false,
    async prepare(context) {
      await context.route(/\/api\//, async (route) => {
        if (self.down) return route.abort();
        const changes = route.request().method() !== "GET";
        await pause(self.latency / 2);
        try {
          const response = await route.fetch();
          await pause(self.latency / 2);
          await (self.deaf && changes ? route.abort() : route.fulfill({ response }));
        } catch {
          // The page was left meanwhile.
        }
      });
      await context.routeWebSocket(/api\/ws/, (socket) => (self.down ? socket.close() : sockets.push(socket, socket.connectToServer())));
    },
    async cut() {
      self.down = true;
      await Promise.all(sockets.splice(0).map((side) => side.close()));
    },
    mend: () => Object.assign(self, { down: false, deaf: false }),
  };
  return self;
}

/**
 * Lets the next `method` request to `path` reach the server, and keeps its reply from `page`.
 * `answered` settles once the server has replied, and `release()` once the page has that reply.
 */
export async function holdReply(page, method, path) {
  let held, onAnswer, onRelease;
  const answered = new Promise((resolve) => (onAnswer = resolve));
  const released = new Promise((resolve) => (onRelease = resolve));
  await page.route((url) => url.pathname.endsWith(path), async (route) => {
    if (held || route.request().method() !== method) return route.fallback();
    held = route.request();
    const response = await route.fetch();
    onAnswer();
    await released;
    await route.fulfill({ response });
  });
  async function release() {
    onRelease();
    await (await held.response()).finished();
  }
  return { answered, release };
}

/** The middle of `control`, once a tap would reach it. */
export async function aimAt(control) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Two taps in one place, whatever lies there by the second. */
export async function doubleTap(control) {
  await control.page().mouse.dblclick(...(await aimAt(control)), { delay: 60 });
}
