import { Refusal } from "./refusal.js";
import { TableSocket } from "./socket.js";

/**
 * @param {string} method
 * @param {string} path
 * @param {CallOptions} [options]
 */
async function call(method, path, { body, token, signal } = {}) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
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
