// Picks the reader's language, fetches its catalogue, and words messages, numbers and times with `Intl`.

/** @typedef {{tag: string, name: string, direction: string, opening: string, failed: string, app: string, guest: string}} Language */
/** @typedef {string | Part[]} Pattern */
/** @typedef {string | {variable: string, variants?: Record<string, Pattern>, otherwise?: string}} Part */
/** @typedef {Record<string, string | number>} Values */

/** @type {Language[]} English comes first. */
const LANGUAGES = JSON.parse("{{languages}}");
const CHOICE = "waggle-language";
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc]/;
/** Stands on both sides of the name of an element that the app puts into a sentence. */
const SLOT = "\ue000";

let language = stored() ?? navigator.languages.map(nearest).find(Boolean) ?? LANGUAGES[0];
let chosen = stored() !== undefined;
let forGuest = false;
/** @type {{own: Record<string, Pattern>, english: Record<string, Pattern>}} */
let catalogue = { own: {}, english: {} };
/** @type {Map<string, any>} */
const formatters = new Map();

function stored() {
  try {
    return LANGUAGES.find(({ tag }) => tag === localStorage.getItem(CHOICE));
  } catch {
    return undefined;
  }
}

/**
 * The language that suits a browser's tag, in the same script if there is a choice.
 * @param {string} wanted
 */
function nearest(wanted) {
  try {
    const { language, script } = new Intl.Locale(wanted).maximize();
    const same = LANGUAGES.filter(({ tag }) => new Intl.Locale(tag).language === language);
    const exact = same.find(({ tag }) => tag.toLowerCase() === wanted.toLowerCase());
    return exact ?? same.find(({ tag }) => new Intl.Locale(tag).maximize().script === script) ?? same.at(0);
  } catch {
    return undefined;
  }
}

/** The browser's own variety of the language, such as `de-AT`, decides how numbers and dates look. */
function locales() {
  const script = (/** @type {string} */ tag) => new Intl.Locale(tag).maximize().script;
  const own = navigator.languages.filter((tag) => nearest(tag) === language && script(tag) === script(language.tag));
  return [...own, ...(language.tag === "en" ? [] : [language.tag]), "en-GB"];
}

/**
 * Making a formatter is slow, so each is kept.
 * @param {"DateTimeFormat" | "ListFormat" | "NumberFormat" | "PluralRules" | "RelativeTimeFormat"} kind
 * @param {string} options as JSON
 */
function intl(kind, options = "{}") {
  const key = kind + options;
  if (!formatters.has(key)) formatters.set(key, Reflect.construct(Intl[kind], [locales(), JSON.parse(options)]));
  return formatters.get(key);
}

/**
 * Text that may run the other way is isolated, so that it cannot reorder the sentence around it.
 * @param {string | number} value
 */
function written(value) {
  if (typeof value === "number") return intl("NumberFormat").format(value);
  const mixed = language.direction === "rtl" || RIGHT_TO_LEFT.test(value);
  return mixed && !value.startsWith(SLOT) ? `\u2068${value}\u2069` : value;
}

/**
 * @param {Pattern} pattern
 * @param {Values} values
 * @param {(count: number) => string} category
 * @returns {string}
 */
function worded(pattern, values, category) {
  if (typeof pattern === "string") return pattern;
  const words = pattern.map((part) => {
    if (typeof part === "string") return part;
    const { variable, variants, otherwise = "" } = part;
    const value = values[variable] ?? "";
    if (!variants) return written(value);
    const plural = typeof value === "number" ? variants[category(value)] : undefined;
    return worded(variants[value] ?? plural ?? variants[otherwise], values, category);
  });
  return words.join("");
}

/** @param {Language} wanted */
async function load(wanted) {
  const answer = await fetch(forGuest ? wanted.guest : wanted.app);
  [catalogue, language] = [await answer.json(), wanted];
  formatters.clear();
  mark();
}

function mark() {
  Object.assign(document.documentElement, { lang: language.tag, dir: language.direction });
}

const waggleLanguage = {
  current: () => language,
  tag: () => language.tag,
  isChosen: () => chosen,
  nearest: (/** @type {string} */ tag) => nearest(tag)?.tag,
  tags: () => LANGUAGES.map(({ tag }) => tag),
  nameOf: (/** @type {string} */ tag) =>
    LANGUAGES.find((known) => known.tag === tag)?.name ?? new Intl.DisplayNames(locales(), { type: "language" }).of(tag),

  /** @param {boolean} guest whether the guests' smaller catalogue will do */
  start(guest) {
    forGuest = guest;
    return load(language);
  },

  /** @param {string} tag */
  async choose(tag) {
    await load(nearest(tag) ?? language);
    chosen = true;
    try {
      localStorage.setItem(CHOICE, language.tag);
    } catch {
      // The choice then lasts as long as the page.
    }
  },

  /**
   * @param {string} key
   * @param {Values} values
   */
  message(key, values) {
    const { own, english } = catalogue;
    if (key in own) return worded(own[key], values, (count) => intl("PluralRules").select(count));
    if (key in english) return worded(english[key], values, (count) => new Intl.PluralRules("en").select(count));
    console.error(`No catalogue has the message ${key}`);
    return key;
  },

  /** @type {(value: number, options: string) => string} */
  number: (value, options) => intl("NumberFormat", options).format(value),
  /** @type {(millis: number, options: string) => string} */
  date: (millis, options) => intl("DateTimeFormat", options).format(millis),
  /** @type {(count: number, unit: string) => string} */
  ago: (count, unit) => intl("RelativeTimeFormat").format(-count, unit),
  /** @type {(items: string[]) => string} */
  list: (items) => intl("ListFormat").format(items.map(written)),
};

mark();
Object.assign(globalThis, { waggleLanguage });

export {};
