// A stretched pseudo-language. It finds text that bypasses the catalogue, and text that a longer language would cut off.
import assert from "node:assert/strict";

/** The language whose catalogue is replaced. */
const HOST = "fr";

/** Runs in the page. It notes every word that the server sends, since the app is not its source, and keeps no choice of language. */
function standIn(host) {
  if (location.protocol === "about:") return;
  localStorage.removeItem("waggle-language");

  /** Short labels grow most in translation. */
  function stretch(pattern) {
    if (typeof pattern === "string") return pattern.replace(/[a-z]+/gi, (word) => word + "ø".repeat(Math.ceil(word.length * (pattern.length < 20 ? 0.5 : 0.35))));
    return pattern.map((part) => (typeof part === "string" ? stretch(part) : { ...part, variants: part.variants && stretchAll(part.variants) }));
  }
  const stretchAll = (patterns) => Object.fromEntries(Object.entries(patterns).map(([key, pattern]) => [key, stretch(pattern)]));

  const send = window.fetch;
  let english;
  window.wordsSent = [];
  window.fetch = async (request, ...options) => {
    const url = String(request.url ?? request);
    if (url.includes(`words-${host}-`)) return Response.json({ own: {}, english: stretchAll(english) });
    if (url.endsWith("/api/me") && request.method === "PATCH") return Response.json({});
    const reply = await send(request, ...options);
    if (url.includes("words-en-")) english = (await reply.clone().json()).own;
    if (url.includes("/api/")) window.wordsSent.push((await reply.clone().text()).replace(/"\w+":|\\n/g, " "));
    return reply;
  };
}

/** A `prepare` for `waggle.open`. */
export const offerPseudoLanguage = (context) => context.addInitScript(standIn, HOST);

/** Runs in the page: all that is written or read aloud, but for what is no language's, and the controls that cut their words off. */
export function survey() {
  const NO_LANGUAGE = "script, noscript, code, kbd, [aria-hidden=true], .language select, .brand";
  const texts = [document.title.replace("Waggle", "")];
  const cut = [];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest(NO_LANGUAGE)) continue;
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data).join("");
    texts.push(own, ...["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? ""));
    const box = element.closest("button, a, .badge, label, output, th, h1, h2") ?? element;
    if (!own.includes("ø") || !box.checkVisibility() || element.closest(".visually-hidden, .truncate, .clamp, .skip, option")) continue;
    if (box.clientWidth > 0 && box.scrollWidth > box.clientWidth + 1) cut.push(own);
  }
  return { texts: texts.filter((text) => text.trim()), cut, width: document.documentElement.scrollWidth };
}

/** Changes the open screen to the pseudo-language, and checks it once `text` shows again. The next address is in English. */
export async function checkPseudoLanguage(page, name, text) {
  await page.locator(".language select").last().selectOption(HOST, { force: true });
  await page.locator(".language select[aria-label*='ø']").last().waitFor({ state: "attached" });
  await page.getByText(new RegExp(text.replace(/[.?]/g, "\\$&").replace(/[a-z]+/gi, "$&ø*"))).filter({ visible: true }).first().waitFor();
  await page.locator(".skeleton").first().waitFor({ state: "detached" });
  const { texts, cut, width } = await page.evaluate(survey);
  const folder = process.env.WAGGLE_SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${name}-${page.viewportSize().width}-stretched.png` });

  const others = new Set(await page.evaluate(wordsOfOthers, HOST));
  const isKnown = (word) => word.endsWith("ø") || others.has(word);
  const bypass = texts.filter((one) => !/^([\w-]+\.(csv|pb)|(\.[a-z]+ ?)+|CSV|JSON Lines)$/.test(one) && !(one.match(/\p{L}{2,}/gu) ?? []).every(isKnown));
  const problems = [...bypass.map((one) => `Not from the catalogue: ${one}`), ...cut.map((one) => `Cut off: ${one}`)];
  if (width > page.viewportSize().width) problems.push("It scrolls sideways");
  assert.ok(problems.length === 0, `${name}, stretched: ${problems.join("\n")}`);
}

/** Runs in the page: the server's words, and those of dates, spans and names of languages. */
function wordsOfOthers(tag) {
  const dates = Array.from({ length: 12 }, (_, month) => new Date(2030, month).toLocaleString(tag, { month: "short", timeZoneName: "short" }));
  const spans = ["minute", "hour", "day"].flatMap((unit) => [-1, -2].map((count) => new Intl.RelativeTimeFormat(tag).format(count, unit)));
  const names = [...document.querySelectorAll(".language option")].map(({ text }) => text);
  return [...window.wordsSent, ...dates, ...spans, ...names].join(" ").match(/\p{L}+/gu);
}
