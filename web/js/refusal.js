/** The Python side's answer to something that it will not do. Status 0 means no answer came. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{ detail?: unknown, message?: Message, reason?: Message }} body
   */
  constructor(status, body) {
    super(String(body.detail ?? status));
    this.status = status;
    /** @type {Message} */
    this.reason = body.reason ?? body.message ?? { key: "web.error.server", params: { status } };
  }

  /**
   * Makes a refusal of the page's own.
   * @param {string} key
   * @param {number} [status]
   * @param {Message["params"]} [params]
   */
  static saying(key, status = 0, params = {}) {
    return new Refusal(status, { detail: key, message: { key, params } });
  }

  static unreachable() {
    return Object.assign(Refusal.saying("web.error.unreachable"), { unreachable: true });
  }
}
