// node run.mjs PYODIDE SCRATCH SITE: runs inside.py in Pyodide, and saves what it made.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, scratch, site] = process.argv.slice(2);

// Without a `require`, Pyodide imports the package `ws`, which is not here and is not needed.
globalThis.require = createRequire(import.meta.url);

try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
  // A fixed seed gives the same bytes at each build, so that visitors need not fetch them again.
  const pyodide = await loadPyodide({ indexURL: folder + sep, env: { PYTHONHASHSEED: "0" } });
  const { FS } = pyodide;
  FS.writeFile("sources.zip", readFileSync(join(scratch, "sources.zip")));
  pyodide.runPython(readFileSync(new URL("inside.py", import.meta.url), "utf8"));
  writeFileSync(join(site, "torreon.zip"), FS.readFile("torreon.zip"));
  writeFileSync(join(site, "pyodide", "python_stdlib.zip"), FS.readFile("python_stdlib.zip"));
} catch (error) {
  console.error(String(error).trim().split("\n").at(-1));
  process.exit(1);
}
