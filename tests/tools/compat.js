// Finds what a style sheet or a script uses that one of the oldest browsers lacks, going by MDN's
// compatibility data. A name that MDN does not know is taken to be our own.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import { parse as parseScript } from "acorn";
import { generate, parse as parseSheet, walk } from "css-tree";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const OLDEST = JSON.parse(
  readFileSync(new URL("../../www/oldest-browsers.json", import.meta.url), "utf8"),
);

/** Where one of these is ignored, nothing is lost but polish. */
const OPTIONAL_PROPERTIES = [
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "cursor",
  "forced-color-adjust",
  "resize",
  "text-size-adjust",
  "text-wrap",
];

const isAtMost = (version, limit) =>
  version.replace("≤", "").replace(/\.0$/, "").localeCompare(limit, "en", { numeric: true }) <= 0;

/** Whether every browser has the feature. A prefixed form counts if `hasPrefix` says so. */
function isEverywhere(feature, hasPrefix = () => false) {
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    [feature.__compat.support[browser]]
      .flat()
      .some(
        ({ version_added: added, flags, prefix, alternative_name: otherName }) =>
          /\d/.test(added) &&
          isAtMost(added, oldest) &&
          !flags &&
          !otherName &&
          (!prefix || hasPrefix(prefix)),
      ),
  );
}

/** Every feature in a part of the data, however deep, by its name. */
function byName(tree, features = new Map()) {
  for (const [key, feature] of Object.entries(tree)) {
    if (key === "__compat") continue;
    const name = key.replace(/_static$/, "");
    if (feature.__compat) features.set(name, [...(features.get(name) ?? []), feature]);
    byName(feature, features);
  }
  return features;
}

/** A name is too new if every feature that has it is. */
const isNew = (features, name) => features.get(name)?.every((one) => !isEverywhere(one)) ?? false;

const CSS_TYPES = byName(css.types);
const SCRIPT_NAMES = byName({ api, builtins: javascript.builtins });

function* newInDeclaration({ property, value }, block) {
  const feature = css.properties[property];
  if (!feature || OPTIONAL_PROPERTIES.includes(property)) return;
  const siblings = block?.children.toArray().map((sibling) => sibling.property) ?? [];
  if (!isEverywhere(feature, (prefix) => siblings.includes(prefix + property))) {
    yield property;
    return;
  }
  // A list of fonts holds its own fallbacks.
  if (property === "font-family") return;
  const words = value.children.toArray();
  for (const { type, name } of words) {
    if (type === "Identifier" && feature[name] && !isEverywhere(feature[name], () => true)) {
      yield `${property}: ${name}`;
    }
  }
  // Safari has the property, but not as a shorthand.
  if (property === "text-decoration" && words.length > 1) yield `${property}: ${generate(value)}`;
}

/** What is inside `@supports` has been asked about, and is left out. */
export function newInSheet(source) {
  const found = new Set();
  const note = (feature, name) => feature && !isEverywhere(feature) && found.add(name);
  walk(parseSheet(source, { parseCustomProperty: true }), function (node) {
    const { type, name } = node;
    if (type === "Atrule" && name === "supports") return walk.skip;
    if (type === "Atrule") note(css["at-rules"][name], `@${name}`);
    if (type === "Feature") note(css["at-rules"].media[name], `(${name})`);
    if (/^Pseudo\w+Selector$/.test(type)) note(css.selectors[name], `:${name}`);
    if (type === "Dimension") note(css.types.length[node.unit], node.unit);
    if (type === "Function" && isNew(CSS_TYPES, name)) found.add(`${name}()`);
    // A nested rule that starts with a name is not even parsed as one.
    const isRule = type === "Rule" || (type === "Raw" && node.value.includes("{"));
    if (isRule && this.rule) note(css.selectors.nesting, "nesting");
    if (type === "Declaration") {
      for (const fault of newInDeclaration(node, this.block)) found.add(fault);
    }
  });
  return [...found];
}

/** The members that a syntax tree reads, and the capitalised names that may be globals. */
function* namesIn(node) {
  if (node?.type === "MemberExpression" && !node.computed) yield node.property.name;
  if (node?.type === "Identifier" && /^[A-Z][a-z]{2}/.test(node.name)) yield node.name;
  if (node?.type === "CallExpression" && node.callee.name) yield node.callee.name;
  if (typeof node !== "object" || !node) return;
  for (const child of Object.values(node)) yield* namesIn(child);
}

/** It goes by names alone, since wasm-bindgen's glue has no types. Later syntax throws. */
export function newInScript(source) {
  const tree = parseScript(source, { ecmaVersion: 2022, sourceType: "module" });
  // The shortest names are the minifier's.
  return [...new Set(namesIn(tree))].filter((name) => name.length > 2 && isNew(SCRIPT_NAMES, name));
}
