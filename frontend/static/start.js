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

Object.assign(globalThis, { openReplica, shrinkPicture });

const [bindings, module] = isGuest() ? ["{{guest.js}}", "{{guest.wasm}}"] : ["{{app.js}}", "{{app.wasm}}"];

/** @type {{start: (guest: boolean) => Promise<void>, current: () => {opening: string, failed: string}}} */
const language = Reflect.get(globalThis, "waggleLanguage");
const splash = document.getElementById("splash-text");
splash?.replaceChildren(language.current().opening);

try {
  const [download, push] = [fetch(module), "{{push.js}}"];
  const [{ default: start }] = await Promise.all([import(bindings), language.start(bindings !== "{{app.js}}"), bindings === "{{app.js}}" && import(push)]);
  await start({ module_or_path: download });
  document.getElementById("splash")?.remove();
} catch (error) {
  splash?.replaceChildren(language.current().failed);
  throw error;
}

export {};
