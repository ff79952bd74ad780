// Subscribes this browser to Web Push. `start.js` loads it with the members' app.

const WORKER = "/service-worker.js";

/** @returns {Promise<string | undefined>} empty without a subscription, and undefined where there can be none */
async function endpoint() {
  if (!("serviceWorker" in navigator && "PushManager" in window)) return undefined;
  try {
    const registration = await navigator.serviceWorker.getRegistration(WORKER);
    return (await registration?.pushManager.getSubscription())?.endpoint ?? "";
  } catch {
    return undefined;
  }
}

/**
 * @param {string} applicationServerKey
 * @returns {Promise<string | undefined>} the subscription as JSON, or undefined if the person does not allow it
 */
async function subscribe(applicationServerKey) {
  // Safari asks only straight after a tap, so this comes first.
  if ((await Notification.requestPermission()) !== "granted") return undefined;
  await navigator.serviceWorker.register(WORKER);
  const { pushManager } = await navigator.serviceWorker.ready;
  // An earlier one may have ended, or be for another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  return JSON.stringify(await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey }));
}

Object.assign(globalThis, { wagglePush: { endpoint, subscribe } });

export {};
