// Reads the Fluent catalogues, and finds where the Rust sources use them.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { parse } from "@fluent/syntax";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** A comment, an attribute, a raw string, a string, a character, a macro's opening, or punctuation that nests or separates. */
const TOKENS = /\/\/.*|#\[.*\]$|r#"[^]*?"#|"(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\.)'|\b(?:t|rich|phrase)!\(|[()[\]{},]/gm;

const filesIn = (folder, ending) =>
  existsSync(join(ROOT, folder)) ? readdirSync(join(ROOT, folder), { recursive: true }).filter((name) => name.endsWith(ending)) : [];

export const tags = () => readdirSync(join(ROOT, "locales"), { withFileTypes: true }).filter((one) => one.isDirectory()).map(({ name }) => name);

/** Each Rust file under `folder`, without its tests. */
export const sources = (folder) =>
  filesIn(folder, ".rs")
    .filter((name) => !/(^|\/)tests(\/|\.rs)/.test(name))
    .map((name) => ({ path: join(folder, name), text: readFileSync(join(ROOT, folder, name), "utf8").split(/#\[cfg\(test\)\]\s*mod \w+ \{/)[0] }));

/** The key and the names of the arguments of each `t!`, `rich!` and `phrase!`. */
export function callsIn({ path, text }) {
  const [calls, open] = [[], []];
  for (const { 0: token, index } of text.matchAll(TOKENS)) {
    const after = (pattern) => text.slice(index + token.length, index + token.length + 200).match(pattern)?.[1];
    if (/^\w+!\($/.test(token)) {
      calls.push({ path, macro: token.slice(0, -2), key: after(/^\s*"([^"]+)"/), names: [] });
      open.push(calls.at(-1));
    } else if ("([{".includes(token)) open.push(undefined);
    else if (")]}".includes(token)) open.pop();
    else if (token === ",") open.at(-1)?.names.push(...[after(/^\s*(\w+)\s*[=,)]/) ?? []].flat());
  }
  return calls;
}

/** The string literals that start as a sentence or a label does. */
export const sentencesIn = ({ text }) =>
  [...text.matchAll(TOKENS)].flatMap(([token]) => token.match(/^"(\s*(?:[A-Z][a-z]|[A-Z]+,? [a-zA-Z])[^]*)"$/)?.[1] ?? []);

/** What a pattern shows, and what it selects on. `plain` is false if the web app could not evaluate it. */
function survey({ elements }, found = { variables: new Set(), shown: new Set(), selects: [], plain: true }) {
  for (const { expression } of elements.filter(({ type }) => type === "Placeable")) {
    const subject = expression.selector ?? expression;
    const variable = (subject.arguments?.positional[0] ?? subject).id?.name;
    found.plain &&= ["VariableReference", "StringLiteral"].includes(subject.type);
    if (!["VariableReference", "FunctionReference"].includes(subject.type)) continue;
    found.variables.add(variable);
    if (!expression.variants) found.shown.add(variable);
    else found.selects.push({ variable, keys: expression.variants.map(({ key }) => key.name ?? key.value) });
    for (const { value } of expression.variants ?? []) survey(value, found);
  }
  return found;
}

export function readCatalogue(tag) {
  const [messages, faults] = [new Map(), []];
  for (const file of filesIn(join("locales", tag), ".ftl")) {
    for (const entry of parse(readFileSync(join(ROOT, "locales", tag, file), "utf8")).body) {
      if (entry.type === "Junk") faults.push(`${file}: ${entry.annotations[0].message} in ${entry.content}`);
      if (entry.type !== "Message") continue;
      const [key, found] = [entry.id.name, survey(entry.value)];
      if (messages.has(key)) faults.push(`${file}: ${key} is also in ${messages.get(key).file}`);
      if (!found.plain && !file.startsWith("server/")) faults.push(`${file}: ${key} may hold only text, variables and selects`);
      messages.set(key, { ...found, file, forGuests: basename(file).startsWith("guest") });
    }
  }
  return { messages, faults };
}

/** Words a message as Fluent's own runtime does, which the app's smaller one must match. */
export function wordsIn(tag) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  for (const file of filesIn(join("locales", tag, "app"), ".ftl")) {
    bundle.addResource(new FluentResource(readFileSync(join(ROOT, "locales", tag, "app", file), "utf8")));
  }
  return (key, values) => bundle.formatPattern(bundle.getMessage(key).value, values);
}
