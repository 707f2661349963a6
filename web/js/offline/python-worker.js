// Runs in a worker: starts Pyodide, and hands each request to `site/host.py`.

const SITE = new URL("./", import.meta.url);
const FOLDER = new URL("pyodide/", SITE);

const START = `
import io, zipfile
zipfile.ZipFile(io.BytesIO(archive.to_bytes())).extractall()

from torreon.site.host import Host
host = Host()
lambda request, file: host.answer(request, None if file is None else file.to_bytes())
`;

/** @param {unknown} error */
function giveUp(error) {
  postMessage({ failure: String(error) });
}

// Pyodide leaves some of its promise rejections unhandled.
addEventListener("unhandledrejection", ({ reason }) => giveUp(reason));

// Pyodide waits for ever if its WebAssembly fails, as it does on a host that mislabels .wasm.
const instantiateStreaming = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  try {
    const response = await source;
    return response.headers.get("Content-Type") === "application/wasm"
      ? await instantiateStreaming(response, imports)
      : await WebAssembly.instantiate(await response.arrayBuffer(), imports);
  } catch (error) {
    giveUp(error);
    throw error;
  }
};

// Pyodide does its own fetching, and reports no progress.
const plainFetch = fetch;
let received = 0;
globalThis.fetch = async (...request) => {
  const response = await plainFetch(...request);
  // A failure reaches the caller through the original response.
  countBytes(response.clone()).catch(() => {});
  return response;
};

/** @param {Response} response */
async function countBytes({ body }) {
  const reader = body?.getReader();
  for (let piece; (piece = (await reader?.read())?.value);) {
    received += piece.length;
    postMessage({ received });
  }
}

async function loadPyodide() {
  const [loader, runtime] = await Promise.all([
    import(`${FOLDER}pyodide.js`),
    import(`${FOLDER}pyodide.asm.js`),
  ]);
  return loader.loadPyodide({ indexURL: FOLDER.href, createPyodideModule: runtime.default });
}

async function loadArchive() {
  const response = await fetch(new URL("torreon.zip", SITE));
  return new Uint8Array(await response.arrayBuffer());
}

async function serve() {
  const [pyodide, archive] = await Promise.all([loadPyodide(), loadArchive()]);
  pyodide.globals.set("archive", archive);
  const answer = pyodide.runPython(START);
  onmessage = ({ data: { request, file } }) => {
    try {
      postMessage({ reply: answer(request, file) });
    } catch (error) {
      giveUp(error);
    }
  };
  postMessage({});
}

serve().catch(giveUp);
