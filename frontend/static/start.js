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

Object.assign(globalThis, { openReplica });

const [bindings, module] = isGuest() ? ["{{guest.js}}", "{{guest.wasm}}"] : ["{{app.js}}", "{{app.wasm}}"];

try {
  const download = fetch(module);
  const { default: start } = await import(bindings);
  await start({ module_or_path: download });
  document.getElementById("splash")?.remove();
} catch (error) {
  document
    .getElementById("splash-text")
    ?.replaceChildren("Waggle could not start. Check your connection and reload the page, or try a newer browser.");
  throw error;
}

export {};
