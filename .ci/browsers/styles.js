/** Looks up what a stylesheet uses, and asks Autoprefixer which prefixes it would add. */

import fs from "node:fs";
import autoprefixer from "autoprefixer";
import postcss from "postcss";
import { browsers, data, lacking } from "./support.js";

// A browser that ignores one of these loses only polish.
const HARMLESS = new Set(
  `accent-color cursor font-size-adjust overflow-anchor overscroll-behavior overscroll-behavior-x
  overscroll-behavior-y overscroll-behavior-block overscroll-behavior-inline resize
  scrollbar-color scrollbar-gutter scrollbar-width text-size-adjust text-wrap`.split(/\s+/),
);
const PREFIXES = ["-webkit-", "-moz-"];
const { properties, selectors, types, "at-rules": atRules } = data.css;
const names = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

function* features(node) {
  if (node.type === "atrule") {
    yield [`@${node.name}`, atRules[node.name]];
    if (node.name === "media" && /[<>]/.test(node.params)) {
      yield ["a range in @media", atRules.media.range_syntax];
    }
  } else if (node.type === "rule") {
    if (node.parent.type === "rule") yield ["nesting", selectors.nesting];
    for (const name of names(node.selector, /:([a-z][\w-]*)/g)) yield [`:${name}`, selectors[name]];
  } else if (node.type === "decl" && !HARMLESS.has(node.prop) && !node.prop.startsWith("-")) {
    const property = properties[node.prop];
    yield [node.prop, property];
    // A value may have a fallback before it. The data on alignment does not tell grid from flexbox.
    // Its entry for fit-content in Samsung Internet disagrees with that for the Chromium inside it.
    const unclear = /^(align|justify|place)-/.test(node.prop) || node.value === "fit-content";
    if (!unclear && !node.prev()?.prop?.endsWith(node.prop)) {
      yield [`${node.prop}: ${node.value}`, property?.[node.value]];
    }
    for (const name of names(node.value, /([a-z][\w-]*)\(/g)) {
      yield [`${name}()`, types[name] ?? types.color[name] ?? types.gradient?.[name]];
    }
    for (const unit of names(node.value, /\d(cq[a-z]+|r?lh)\b/g)) {
      yield [unit, types.length[unit] ?? types.length.container_query_length_units];
    }
  }
}

export function* checkStyles(files) {
  const prefixer = postcss([autoprefixer({ overrideBrowserslist: browsers, remove: false })]);
  for (const file of files) {
    const root = postcss.parse(fs.readFileSync(file, "utf8"), { from: file });
    const written = new Set();
    root.walk((node) => void written.add(node));
    const nodes = [];
    prefixer.process(root, { from: file }).sync().root.walk((node) => void nodes.push(node));
    for (const node of nodes) {
      const place = `${file}:${node.source.start.line}`;
      if (!written.has(node)) {
        yield `${place}: needs ${node.selector ?? node}`;
      } else if (node.parent.name !== "supports" && node.parent.parent?.name !== "supports") {
        for (const [name, feature] of features(node)) {
          const missing = lacking(feature, PREFIXES);
          if (missing) yield `${place}: ${name} is missing from ${missing}`;
        }
      }
    }
  }
}
