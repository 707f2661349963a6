// Fails if a folder's CSS or JavaScript uses something that the oldest supported browsers lack.
// A use that does no harm there is allowed by a comment that begins "Where supported", on its line
// or the line above. So is a name followed by `?.`, and anything in `@supports`.

import { readFileSync, readdirSync } from "node:fs";
import { relative, resolve } from "node:path";
import { usesInScripts } from "./scripts.mjs";
import { usesInStyles } from "./styles.mjs";
import { lackedBy } from "./support.mjs";

const ALLOWED = /(\/\/|\/\*) Where supported/;

const folder = process.argv[2];
const files = readdirSync(folder, { recursive: true }).map((name) => resolve(folder, name));
const ending = (suffix) => files.filter((path) => path.endsWith(suffix)).sort();
const read = (path) => readFileSync(path, "utf8");

const uses = [
  ...ending(".css").map((path) => [path, usesInStyles(read(path))]),
  ...usesInScripts(ending(".js"), ending(".d.ts")),
];
for (const [path, found] of uses) {
  const lines = ["", ...read(path).split("\n")];
  for (const { line, name, feature, prefixes } of found) {
    const browsers = lackedBy(feature, prefixes);
    if (!browsers.length || ALLOWED.test(lines[line - 1] + lines[line])) continue;
    console.error(`${relative(".", path)}:${line}: ${name} is not in ${browsers.join(", ")}`);
    process.exitCode = 1;
  }
}
