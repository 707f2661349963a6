// What the oldest browsers that Torreón plays on can do, by MDN's data.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari: 16, safari_ios: 16, chrome: 108, chrome_android: 108, firefox: 121 };

/** The browsers that lack a feature. `prefixes` are those with which it is also written. */
export function lackedBy(feature, prefixes = []) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST).flatMap(([browser, version]) => {
    const ways = [support[browser] ?? []].flat().filter((way) => worksIn(way, version));
    if (ways.some(({ prefix }) => !prefix || prefixes.includes(prefix))) return [];
    const remedy = ways.length ? ` (add ${ways[0].prefix})` : "";
    return [`${data.browsers[browser].name} ${version}${remedy}`];
  });
}

function worksIn({ version_added, version_removed, flags, alternative_name }, version) {
  if (flags || alternative_name) return false;
  return number(version_added) <= version && number(version_removed) > version;
}

/** A version such as "15.4" or "≤37". One that has not come is infinite. */
function number(version) {
  return parseFloat(String(version).replace("≤", "")) || Infinity;
}
