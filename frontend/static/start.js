// Starts the app. It is a file, not an inline script, so that the content security policy can be strict.

/**
 * Whether this address is one that the guests' smaller build can show.
 * @returns {boolean}
 */
function isGuest() {
  const [, first, , , conversation] = location.pathname.split("/");
  try {
    return first === "join" || (first === "hives" && localStorage.getItem(`waggle:guest:${conversation}`) !== null);
  } catch {
    return false;
  }
}

/** @type {Map<string, Promise<Response>>} Answers to the app's first reads, by address. */
const earlyAnswers = new Map();

/** @param {string} path */
function takeEarlyAnswer(path) {
  const answer = earlyAnswers.get(path);
  earlyAnswers.delete(path);
  return answer;
}

/**
 * Reads what a new guest's first screen needs, which spares the app two round trips once it has arrived.
 * @param {string} path the conversation's
 * @param {Record<string, string>} headers
 */
async function readEarly(path, headers) {
  const read = (/** @type {string} */ rest, method = "GET", body = method === "GET" ? null : "{}") => {
    const answer = fetch(path + rest, { method, headers, body, signal: AbortSignal.timeout(30_000) });
    answer.catch(() => earlyAnswers.delete(path + rest));
    earlyAnswers.set(path + rest, answer);
    return answer;
  };
  const { type, phase, viewer } = await (await read("")).clone().json();
  const hasStarted = !document.getElementById("splash");
  if (hasStarted || type !== "decide" || phase === "closed" || !viewer.elector) return;
  read("/votes");
  read("/proposal-search?limit=30", "POST");
}

/**
 * A browser that Waggle has never seen follows a guest link while the app downloads, and starts as one that has joined.
 * Any other case, and any refusal, is for `conversations/guests.rs`, whose entries these are.
 */
async function joinEarly() {
  const [, first, token] = location.pathname.split("/");
  if (first !== "join" || Object.keys(localStorage).some((key) => key.startsWith("waggle:"))) return;
  // Where nothing can be stored this throws, before a guest is made.
  localStorage.setItem("waggle:joining", "1");
  localStorage.removeItem("waggle:joining");
  const headers = { "content-type": "application/json", "accept-language": document.documentElement.lang };
  const request = { method: "POST", headers, body: "{}", signal: AbortSignal.timeout(30_000) };
  const answer = await fetch(`/api/guest-links/${token}/join`, request);
  if (!answer.ok) return;
  const pass = await answer.json();
  const { kind, conversationId, hiveSlug } = pass;
  localStorage.setItem(kind === "ballot" ? `waggle:slip:${token}` : `waggle:shared:${conversationId}`, pass.token);
  localStorage.setItem(`waggle:guest:${conversationId}`, JSON.stringify(pass));
  history.replaceState(null, "", `/hives/${hiveSlug}/conversations/${conversationId}`);
  readEarly(`/api/conversations/${conversationId}`, { ...headers, authorization: `Bearer ${pass.token}` }).catch(() => {});
}

/**
 * Makes a copy of a shared brief. Its CRDT is a module of its own, which is fetched on the first call.
 * @param {number} author
 * @returns {Promise<object>}
 */
async function openReplica(author) {
  const [bindings, module] = ["{{editor.js}}", "{{editor.wasm}}"];
  const { default: start, Replica } = await import(bindings);
  await start({ module_or_path: module });
  return new Replica(author);
}

/**
 * A photo as a small JPEG. Drawing it afresh also drops its metadata, which may say where and by whom it was taken.
 * @param {File} file
 * @returns {Promise<string>} a `data:` address
 */
async function shrinkPicture(file) {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, 900 / Math.max(image.width, image.height));
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width * scale, height: image.height * scale });
  const pen = Object.assign(canvas.getContext("2d") ?? {}, { fillStyle: "white" });
  if (pen instanceof CanvasRenderingContext2D) {
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  }
  return canvas.toDataURL("image/jpeg", 0.8);
}

Object.assign(globalThis, { openReplica, shrinkPicture, takeEarlyAnswer });

const [bindings, module] = isGuest() ? ["{{guest.js}}", "{{guest.wasm}}"] : ["{{app.js}}", "{{app.wasm}}"];

/** @type {{start: (guest: boolean) => Promise<void>, current: () => {opening: string, failed: string}}} */
const language = Reflect.get(globalThis, "waggleLanguage");
const splash = document.getElementById("splash-text");
splash?.replaceChildren(language.current().opening);

try {
  const [download, push, isSmall] = [fetch(module), "{{push.js}}", bindings !== "{{app.js}}"];
  const others = [language.start(isSmall), joinEarly().catch(() => {}), isSmall || import(push)];
  const [{ default: start }] = await Promise.all([import(bindings), ...others]);
  await start({ module_or_path: download });
  document.getElementById("splash")?.remove();
  // What the first screen did not ask for would be stale on another.
  setTimeout(() => earlyAnswers.clear(), 2_000);
} catch (error) {
  splash?.replaceChildren(language.current().failed);
  throw error;
}

export {};
