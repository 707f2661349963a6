// What the server's bundle brings along to save requests. The server writes this module anew.

/** @type {Record<string, any>} The JSON at an address. */
export const enclosed = {};

/** @type {Record<string, string>} An address with the same answer, which a browser may keep. */
export const lasting = {};
