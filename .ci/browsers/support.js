/** What the browsers of package.json's `browserslist` lack, by MDN's compatibility data. */

import { createRequire } from "node:module";
import browserslist from "browserslist";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
export const browsers = browserslist(undefined, { path: import.meta.dirname });

const MDN_NAMES = {
  and_chr: "chrome_android",
  and_ff: "firefox_android",
  ios_saf: "safari_ios",
  samsung: "samsunginternet_android",
};

/** The oldest listed browser of each make that lacks a feature, given its entry in the data. */
export function lacking(feature, prefixes = []) {
  const oldest = new Map();
  for (const [make, versions] of browsers.map((browser) => browser.split(" "))) {
    const version = parseFloat(versions);
    const support = feature?.__compat?.support[MDN_NAMES[make] ?? make];
    const has = (way) =>
      !way.flags &&
      !way.alternative_name &&
      (!way.prefix || prefixes.includes(way.prefix)) &&
      parseFloat(String(way.version_added).replace("≤", "")) <= version &&
      !(parseFloat(way.version_removed) <= version);
    if (support && ![support].flat().some(has)) {
      oldest.set(make, Math.min(version, oldest.get(make) ?? Infinity));
    }
  }
  return [...oldest].map((browser) => browser.join(" ")).join(", ");
}
