// Fails if a script or style sheet uses something that, by MDN's tables, one of our oldest browsers lacks.
// It does not judge JavaScript's syntax, HTML, or the options passed to a function.

import { readdirSync, readFileSync } from "node:fs";
import mdn from "@mdn/browser-compat-data/forLegacyNode";
import { parse, walk } from "css-tree";
import { isIdentifier } from "typescript/ast/is";
import { API } from "typescript/sync";

// docs/rules.md states these, and static/js/old-browser.js warns anyone who has less.
// Safari's is set by media queries written as ranges, Chrome's by color-mix() and Firefox's by :has().
const OLDEST = { safari: 16.4, chrome: 111, firefox: 121 };

// The pages work without these. A script must look before it calls one.
const OPTIONAL = [
  "api.Navigator.share",
  "api.Navigator.vibrate",
  "api.PointerEvent.getCoalescedEvents",
  "css.at-rules.media.scripting",
  "css.properties.align-content.safe",
  "css.properties.font-family.ui-monospace",
  "css.properties.forced-color-adjust",
  "css.properties.text-wrap",
  "css.properties.user-select", // Safari has it as -webkit-user-select, which we also give.
];

/** What MDN says of each browser, given a key such as "api.Navigator.share". Nothing, if it has no such key. */
function supportFor(feature) {
  return feature.split(".").reduce((entry, name) => entry?.[name], mdn)?.__compat?.support;
}

/** Whether one of MDN's statements says that a version has the feature, unprefixed and switched on. */
function covers({ version_added, version_removed, flags, prefix, alternative_name }, version) {
  const added = Number.parseFloat(String(version_added).replace("≤", ""));
  return added <= version && !(Number(version_removed) <= version) && !(flags || prefix || alternative_name);
}

/** The keys that a part of a style sheet may have in MDN's tables. */
function styleKeys(node, property) {
  const { type, name, unit } = node;
  const keys = {
    Atrule: [`at-rules.${name}`],
    Declaration: [`properties.${property}`],
    Dimension: [`types.length.${unit}`],
    Feature: [`at-rules.media.${name}`],
    Function: [`types.${name}`, `types.color.${name}`, `types.gradient.${name}`],
    Identifier: [`properties.${property}.${name}`],
    NestingSelector: ["selectors.nesting"],
    PseudoClassSelector: [`selectors.${name}`],
    PseudoElementSelector: [`selectors.${name}`],
  };
  // What has a maker's prefix is meant for that maker's browser alone.
  return (keys[type] ?? []).filter((key) => !key.includes(".-")).map((key) => `css.${key}`);
}

/** Pairs of a file and a key. */
function featuresOfStyles() {
  const uses = [];
  for (const name of readdirSync("static", { recursive: true }).filter((name) => name.endsWith(".css"))) {
    const file = `static/${name}`;
    walk(parse(readFileSync(file, "utf8"), { parseCustomProperty: true }), function (node) {
      for (const key of styleKeys(node, node.property ?? this.declaration?.property)) uses.push([file, key]);
    });
  }
  return uses;
}

/** The keys that a global, or a member of a type, may have in MDN's tables. */
function scriptKeys(owner, name) {
  const type = owner.replace(/^Readonly|Constructor$/, "");
  return ["api", "javascript.builtins", "javascript.builtins.Intl"].flatMap((table) =>
    type ? [`${table}.${type}.${name}`] : [`${table}.${name}`, `${table}.Window.${name}`],
  );
}

/** Pairs of a file and a key. TypeScript says which names are the browser's own, and what they belong to. */
function featuresOfScripts() {
  const uses = [];
  const api = new API();
  const openProjects = ["jsconfig.json", "static/worker/jsconfig.json"];
  for (const { program, checker } of api.createSnapshot({ openProjects }).getProjects()) {
    for (const file of program.getRootFileNames()) {
      program.getSourceFile(file).forEachChild(function visit(node) {
        node.forEachChild(visit);
        const symbol = isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
        if (!symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path))) return;
        const { expression } = node.parent;
        const keys = scriptKeys(symbol.getParent()?.name ?? "", symbol.name);
        if (expression && expression !== node) {
          // MDN files a member under the type that has it, where TypeScript may use a mixin.
          const holder = checker.getNonNullableType(checker.getTypeAtLocation(expression)).getSymbol();
          if (holder) keys.push(...scriptKeys(holder.name, symbol.name));
          keys.push(`api.${expression.text}.${symbol.name}_static`);
        }
        uses.push(...keys.map((key) => [file, key]));
      });
    }
  }
  api.close();
  return uses;
}

const faults = new Set();
for (const [file, feature] of [...featuresOfStyles(), ...featuresOfScripts()]) {
  const support = supportFor(feature);
  if (!support || OPTIONAL.some((optional) => `${feature}.`.startsWith(`${optional}.`))) continue;
  for (const [browser, version] of Object.entries(OLDEST)) {
    if (![support[browser]].flat().some((statement) => covers(statement, version))) {
      faults.add(`${file}: ${browser} ${version} lacks ${feature}`);
    }
  }
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.size ? 1 : 0;
