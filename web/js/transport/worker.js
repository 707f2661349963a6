// The static site's transport: the server's routes, answered within the browser.

import { readyKit } from "../offline/kits.js";
import { python } from "../offline/python.js";
import { forgetTable, liveTable, openTable } from "../offline/table-registry.js";

/** @type {Transport["call"]} */
async function call(method, path, { body, signal } = {}) {
  const [address, search] = path.split("?");
  const [, route, id, aboutTable] = address.split("/");
  // A query holds only numbers.
  const query = [...new URLSearchParams(search)].map(([name, value]) => [name, Number(value)]);
  const given = body ?? Object.fromEntries(query);

  if (route === "kit") return readyKit(/** @type {any} */ (body));
  if (body instanceof Blob) return python.ask(route, {}, { file: body, signal });
  if (route !== "tables") return python.ask(route, given, { signal });
  if (!id) return openTable(body);
  return aboutTable ? liveTable(id).ask(aboutTable, given, signal) : liveTable(id).view(signal);
}

/** @type {Transport["connect"]} */
function connect(id, _token, listener) {
  const table = liveTable(id);
  table.listeners.add(listener);
  table.show();
  return {
    command: (command, version) => table.command(command, version),
    // Messages are for people at other devices, and there are none.
    send() {},
    close: () => table.listeners.delete(listener),
  };
}

/** @type {Transport} */
export default { call, connect, forget: forgetTable };
