// SHA-256 (FIPS 180-4). Browsers withhold their own from plain HTTP, which a home network uses.

const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((number, _, all) =>
  all.every((divisor) => divisor >= number || number % divisor),
);

/** @param {number} root */
const fractionBits = (root) => ((root % 1) * 2 ** 32) >>> 0;
const FIRST_HASH = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

/**
 * @param {number} word
 * @param {number} bits
 */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * The digest of a text's UTF-8, in hexadecimal.
 * @param {string} text
 */
export function sha256(text) {
  const message = padded(new TextEncoder().encode(text));
  let hash = FIRST_HASH;
  for (let offset = 0; offset < message.byteLength; offset += 64) {
    const mixed = compress(hash, schedule(message, offset));
    hash = hash.map((word, index) => (word + mixed[index]) >>> 0);
  }
  return hash.map((word) => word.toString(16).padStart(8, "0")).join("");
}

/** @param {Uint8Array} bytes */
function padded(bytes) {
  const blocks = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  blocks.set(bytes);
  blocks[bytes.length] = 0x80;
  const message = new DataView(blocks.buffer);
  message.setBigUint64(blocks.length - 8, BigInt(bytes.length * 8));
  return message;
}

/**
 * @param {DataView} message
 * @param {number} offset
 */
function schedule(message, offset) {
  const words = Array.from({ length: 16 }, (_, index) => message.getUint32(offset + 4 * index));
  for (let index = 16; index < 64; index++) {
    const [far, near] = [words[index - 15], words[index - 2]];
    const sigma0 = rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3);
    const sigma1 = rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10);
    words.push((words[index - 16] + sigma0 + words[index - 7] + sigma1) | 0);
  }
  return words;
}

/**
 * @param {number[]} hash
 * @param {number[]} words
 */
function compress(hash, words) {
  return words.reduce(([a, b, c, d, e, f, g, h], word, round) => {
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const sum1 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25);
    const sum0 = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22);
    const carried = h + sum1 + choice + ROUND_CONSTANTS[round] + word;
    return [(carried + sum0 + majority) | 0, a, b, c, (d + carried) | 0, e, f, g];
  }, hash);
}
