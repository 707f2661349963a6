// What the two clients share.

/** The latest state that one player's socket has received. */
class Seat {
  version = -1;
  #waiting = null;

  see(version, state) {
    Object.assign(this, { version, state });
    if (this.#waiting && version >= this.#waiting.version) this.#waiting.resolve();
  }

  reaches(version) {
    if (this.version >= version) return Promise.resolve();
    return new Promise((resolve) => (this.#waiting = { version, resolve }));
  }
}

async function post(url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

module.exports = { Seat, post };
