import { enclosed, lasting } from "../bundle/enclosed.js";
import { Refusal } from "./refusal.js";
import { TableSocket } from "./socket.js";

const TABLES = "api/tables";

/** @type {{ id: string, token: string, view: View } | null} Until its page asks for the view. */
let justOpened = null;

/** @type {Transport["call"]} */
async function call(method, path, options) {
  const opened = justOpened;
  justOpened = null;
  if (method === "GET") {
    if (path in enclosed) return structuredClone(enclosed[path]);
    if (opened && path === `${TABLES}/${opened.id}` && options?.token === opened.token) {
      return opened.view;
    }
    return request(method, lasting[path] ?? path, options);
  }
  const answer = await request(method, path, options);
  if (path === TABLES) justOpened = answer;
  return answer;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {CallOptions} [options]
 */
async function request(method, path, { body, token, signal } = {}) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (path === TABLES) headers.set("Prefer", "return=representation");
  const asJson = body !== undefined && !(body instanceof Blob);
  if (asJson) headers.set("Content-Type", "application/json");
  const payload = asJson ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body);

  let response;
  try {
    response = await fetch(path, { method, headers, body: payload, signal });
  } catch (error) {
    throw signal?.aborted ? error : Refusal.unreachable();
  }
  if (!response.ok) throw new Refusal(response.status, await response.json().catch(() => ({})));
  const isJson = response.headers.get("Content-Type")?.startsWith("application/json");
  return isJson ? response.json() : response.blob();
}

/** @type {Transport} */
export default {
  call,
  connect: (id, token, listener) => new TableSocket(id, token, listener),
};
