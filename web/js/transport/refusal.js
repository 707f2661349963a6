/** The Python side's answer to something that it will not do. Status 0 means no answer came. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{ detail?: unknown, message?: Message }} body
   */
  constructor(status, body) {
    super(String(body.detail ?? status));
    this.status = status;
    /** @type {Message} */
    this.reason = body.message ?? { key: "web.error.server", params: { status } };
  }

  static unreachable() {
    const refusal = new Refusal(0, { message: { key: "web.error.unreachable", params: {} } });
    return Object.assign(refusal, { unreachable: true });
  }
}
