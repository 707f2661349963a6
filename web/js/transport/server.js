import { metaContent } from "../dom.js";
import { Refusal } from "../refusal.js";
import { TableSocket } from "./socket.js";

const TABLES = "api/tables";

// A new table comes with its first view, which saves a request.
/** @type {{ id: string, token: string, view: View } | null} */
let justOpened = null;

/** @type {Transport["call"]} */
async function call(method, path, options) {
  // The household's requests go on in the background, and change no table.
  if (options?.household) return request(method, path, options);
  const opened = justOpened;
  justOpened = null;
  const asksForIt = opened && method === "GET" && path === `${TABLES}/${opened.id}`;
  if (asksForIt && options?.token === opened.token) return opened.view;
  const answer = await request(method, path, options);
  if (path === TABLES) justOpened = answer;
  return answer;
}

/** @type {Transport["call"]} */
async function request(method, path, options) {
  const response = await fetchOrRefuse(method, path, options);
  const isJson = response.headers.get("Content-Type")?.startsWith("application/json");
  return isJson ? response.json() : response.blob();
}

/** @type {(method: string, path: string, options?: CallOptions) => Promise<Response>} */
export async function fetchOrRefuse(method, path, { body, token, household, signal } = {}) {
  const headers = new Headers();
  // `Authorization` would replace the password that the browser sends to a proxy.
  if (token) headers.set("Torreon-Token", token);
  if (household) headers.set("Torreon-Household", household);
  if (path === TABLES) headers.set("Prefer", "return=representation");
  const asJson = body !== undefined && !(body instanceof Blob);
  if (asJson) headers.set("Content-Type", "application/json");
  const payload = asJson ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body);

  const response = await fetch(path, { method, headers, body: payload, signal }).catch((error) => {
    throw signal?.aborted ? error : Refusal.unreachable();
  });
  if (!response.ok) throw new Refusal(response.status, await response.json().catch(() => ({})));
  return response;
}

/**
 * Fetches the lobby or a language's words, which both hosts serve as files.
 * @param {string} name Such as `words/es`.
 */
export function loadData(name) {
  const version = metaContent("torreon-data-version");
  return request("GET", `data/${name}.json${version ? `?v=${version}` : ""}`);
}

/** @type {Transport} */
export default {
  call,
  connect: (id, token, listener) => new TableSocket(id, token, listener),
};
