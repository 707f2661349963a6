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
   * A refusal that the page makes itself.
   * @param {string} key
   * @param {number} [status]
   */
  static saying(key, status = 0) {
    return new Refusal(status, { detail: key, message: { key, params: {} } });
  }

  static unreachable() {
    return Object.assign(Refusal.saying("web.error.unreachable"), { unreachable: true });
  }
}
