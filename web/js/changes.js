// Tells whether plain data has changed, so that the page leaves alone what is already drawn.

/**
 * Compares by content. The order of an object's keys counts.
 * @param {unknown} one
 * @param {unknown} other
 */
export function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * Makes a function that answers whether its facts differ from those of its previous call.
 * @param {unknown} [initial] What the first call is compared with.
 */
export function changeDetector(initial) {
  let last = JSON.stringify(initial);
  return (/** @type {unknown} */ facts) => {
    const previous = last;
    last = JSON.stringify(facts);
    return last !== previous;
  };
}
