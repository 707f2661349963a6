// Bundles `web/` into the Python package, where the server and the static site both find it.
// `--watch` builds again after each edit, and `--check` fails if the committed bundle is stale.

import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import * as esbuild from "esbuild";

const OUTPUT = "src/torreon/web";
const PAGE = "web/index.html";
const ICON = "web/art/icon.svg";
const watching = process.argv.includes("--watch");
const checking = process.argv.includes("--check");

// The page's files have a hash in their names, so that browsers can keep them for good.
// The static site's workers need fixed addresses, and their release has its own checksums.
const HASHED = ["js/app.js", "js/watchdog.js", "css/app.css"];
const WORKERS = ["js/offline/python-worker.js", "js/offline/service-worker.js"];

const shared = {
  outdir: OUTPUT,
  bundle: true,
  minify: true,
  // Short lines let Git store a rebuild as a small difference.
  lineLimit: 200,
  charset: "utf8",
  format: "esm",
  target: ["safari16", "chrome108", "firefox121"],
  write: false,
  metafile: true,
};

/** Writes the files that differ and removes those left over, or with `--check` lists them. */
function publish(files) {
  const existing = existsSync(OUTPUT) ? readdirSync(OUTPUT, { recursive: true }) : [];
  const isGenerated = (name) => name.includes(".") && !name.startsWith(`art${sep}`);
  const leftOver = existing.filter((name) => isGenerated(name) && !files.has(name));
  const differs = (name) =>
    !existing.includes(name) || readFileSync(join(OUTPUT, name), "utf8") !== files.get(name);
  const changed = [...files.keys()].filter(differs);
  if (checking) {
    const stale = [...changed, ...leftOver];
    if (!stale.length) return;
    console.error(`${OUTPUT} is stale (${stale.join(", ")}). Run: npm run build`);
    process.exitCode = 1;
    return;
  }
  for (const name of changed) {
    mkdirSync(dirname(join(OUTPUT, name)), { recursive: true });
    writeFileSync(join(OUTPUT, name), files.get(name));
  }
  for (const name of leftOver) rmSync(join(OUTPUT, name));
}

/** `index.html`, with each source's address replaced by that of its bundle. */
function page({ outputs }) {
  let html = readFileSync(PAGE, "utf8");
  for (const [path, { entryPoint }] of Object.entries(outputs)) {
    html = html.replace(entryPoint.replace("web/", ""), path.slice(OUTPUT.length + 1));
  }
  return html.replace("art/icon.svg", `data:image/svg+xml;base64,${readFileSync(ICON, "base64")}`);
}

const finish = {
  name: "finish",
  setup(build) {
    build.onResolve({ filter: /./ }, ({ kind, path, resolveDir }) => {
      if (kind !== "entry-point") return;
      // esbuild watches only what the page imports, unless it is told of the other sources.
      const watchFiles = [PAGE, ICON, ...WORKERS.map((name) => `web/${name}`)];
      return { path: join(resolveDir, path), watchFiles };
    });
    build.onEnd(async ({ errors, outputFiles, metafile }) => {
      if (errors.length) return;
      const entryPoints = WORKERS.map((name) => `web/${name}`);
      const workers = await esbuild.build({ ...shared, entryPoints });
      const built = [...outputFiles, ...workers.outputFiles];
      const files = new Map(built.map(({ path, text }) => [relative(OUTPUT, path), text]));
      publish(files.set("index.html", page(metafile)));
    });
  },
};

const context = await esbuild.context({
  ...shared,
  entryPoints: HASHED.map((name) => `web/${name}`),
  entryNames: "assets/[name]-[hash]",
  loader: { ".svg": "dataurl" },
  plugins: [finish],
  logLevel: watching ? "info" : "warning",
});
if (watching) await context.watch();
else await context.rebuild().finally(() => context.dispose());
