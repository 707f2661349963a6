/** Runs jobs one at a time, in the order in which they came. */
export class JobQueue {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** Resolves once every job so far has ended, whether or not it failed. */
  get settled() {
    return this.#last;
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} job
   */
  run(job) {
    const done = this.#last.then(job);
    this.#last = done.catch(() => {});
    return done;
  }
}
