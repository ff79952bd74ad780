// Holds the catalogues in `locales/` to the code and to each other. It needs no server and no browser.
import assert from "node:assert/strict";
import { test } from "node:test";

import { callsIn, readCatalogue, sentencesIn, sources, tags } from "./support/catalogues.js";

/** Every other language holds at least the files named `guest*.ftl`. */
const COMPLETE = ["en", "de", "fr", "es"];
const CATEGORIES = ["zero", "one", "two", "few", "many", "other"];

/** What a guest's build can show, so its messages must be in the guests' catalogue. */
const FOR_GUESTS = /^frontend\/src\/(api|live|ui|language|conversations)\//;
const FOR_FACILITATORS = /\/(coding|import|method|moderation|paper|share|wizard)\/|\/(breakdown|bulk|costs|draft|edits|links|masks|phase|presenter|removal|rounds|rules|settings|shortlist|translations)\.rs/;

/** Names of products and of keys, which no language changes. */
const NAMES = /^(Waggle|Claude Code|Shell|Slack|JSON Lines|AbortSignal|Bearer |Send `|Control\+K.*|Arrow\w+|Enter|Escape|Tab)$/;

const english = readCatalogue("en");
const calls = [...sources("frontend/src"), ...sources("crates")].flatMap(callsIn);
const none = (faults) => assert.ok(faults.length === 0, `\n${faults.join("\n")}`);
const listed = (names) => [...names].sort().join(", ") || "nothing";

test("each call names a message, and gives it exactly its arguments", () => {
  const fault = ({ path, key, names, macro }) => {
    const message = english.messages.get(key);
    if (!message) return `${path}: no message ${key}`;
    if (listed(names) !== listed(message.variables)) return `${path}: ${key} takes ${listed(message.variables)}, not ${listed(names)}`;
    if (message.file.startsWith(macro === "phrase" ? "app/" : "server/")) return `${path}: ${key} is out of reach, in ${message.file}`;
    if (FOR_GUESTS.test(path) && !FOR_FACILITATORS.test(path) && !message.forGuests) return `${path}: guests do not get ${key}`;
    return [];
  };
  assert.ok(calls.length > 1_000);
  none(calls.flatMap(fault));
});

test("each message is used", () => {
  const used = new Set([...calls.map(({ key }) => key), "language-name", "language-direction", "start-opening", "start-failed"]);
  none([...english.messages.keys()].filter((key) => !used.has(key)));
});

test("the web app writes no sentence of its own", () => {
  const own = (source) => sentencesIn(source).filter((text) => !NAMES.test(text)).map((text) => `${source.path}: ${text}`);
  none(sources("frontend/src").flatMap(own));
});

/** Code whose words are for operators, programs and language models, which get English, or are the names of Word's styles. */
const NOT_FOR_READERS = /^crates\/(server|analysis|providers|db)\/|\/(tools\/.*|oauth\/(endpoints|tokens)|docx\/.*|event_schemas|mcp|openapi|metrics|prompt|questions|cookies|headers|upgrade)\.rs$/;
/** The same within a file: prompts, the API's documentation, and values of protocols. */
const FOR_PROGRAMS = /const (INSTRUCTIONS|PLAN|WRITE): &str =\s*"[^]*?";|^\s*#\[[^;]*?\]$|fn instead_of_ack[^]*?^\}|(\.routes|debug_\w+|from_static|embed)\((vec!\[)?"[^"]*"/gm;
/** SQL, words of other formats, and the two names that go into stored text: of a column with no header, and of a linked image. */
const NO_SENTENCE = /^\s*[A-Z]{2,}\b|^(String|Hant|Response|ImportId|Nan?|Column |Column \{\}|Image: )$/;

test("the server writes no sentence of its own", () => {
  const own = ({ path, text }) => {
    const found = sentencesIn({ text: text.replace(FOR_PROGRAMS, "") }).filter((words) => !NO_SENTENCE.test(words));
    return [...found, ...(text.match(/Phrase::(verbatim\(\s*(&format!|"[^"])|new\().*/g) ?? [])].map((words) => `${path}: ${words}`);
  };
  none(sources("crates").filter(({ path }) => !NOT_FOR_READERS.test(path) && !path.endsWith("/phrase.rs")).flatMap(own));
});

/** A select on a count needs a variant for each whole number, and none that the language never picks. */
function pluralFaults(tag, { selects }) {
  const rules = new Intl.PluralRules(tag);
  const counts = Array.from({ length: 200 }, (_, count) => count);
  return selects.flatMap(({ variable, keys }) => {
    const named = keys.filter((key) => !/^\d+$/.test(key));
    if (!named.every((key) => CATEGORIES.includes(key)) || named.length <= 1) return [];
    const missing = counts.filter((count) => !keys.includes(String(count))).map((count) => rules.select(count));
    return [
      ...[...new Set(missing)].filter((key) => !keys.includes(key)).map((key) => `lacks [${key}] for $${variable}`),
      ...named.filter((key) => !rules.resolvedOptions().pluralCategories.includes(key)).map((key) => `never picks [${key}]`),
    ];
  });
}

function differences(own, original) {
  const words = ({ selects }) =>
    selects.flatMap(({ variable, keys }) => keys.filter((key) => !CATEGORIES.includes(key) && !/^\d+$/.test(key)).map((key) => `[${key}] for $${variable}`));
  return [
    ...[...own.variables].filter((name) => !original.variables.has(name)).map((name) => `is not given $${name}`),
    ...[...original.shown].filter((name) => !own.shown.has(name)).map((name) => `does not show $${name}`),
    ...words(original).filter((word) => !words(own).includes(word)).map((word) => `lacks ${word}`),
    ...(own.file === original.file ? [] : [`belongs in ${original.file}`]),
  ];
}

for (const tag of new Set([...COMPLETE, ...tags()])) {
  test(`${tag} has its messages, with their arguments and plurals`, () => {
    const { messages, faults } = readCatalogue(tag);
    const lacking = [...english.messages].filter(([key, { forGuests }]) => !messages.has(key) && (forGuests || COMPLETE.includes(tag)));
    const wrong = [...messages].flatMap(([key, own]) => {
      const original = english.messages.get(key);
      const found = original ? [...differences(own, original), ...pluralFaults(tag, own)] : ["is not in English"];
      return found.map((fault) => `${own.file}: ${key} ${fault}`);
    });
    none([...faults, ...wrong, ...lacking.map(([key, { file }]) => `${file}: ${key} is missing`)]);
  });
}
