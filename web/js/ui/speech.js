// Reads aloud with the device's own voices. Other voices send the words, names included, to a server.

import { recall, remember } from "../storage.js";
import { language, languageTag } from "../words.js";

const RATE = 0.95;
// Some devices never report the end of a sentence, so each is given up on after this long.
const PATIENCE = { ms: 2000, msPerLetter: 110 };
// Apple's joke and robot voices come first in its list, and Safari marks them all as the default.
// Chrome gives their names in place of their identifiers.
const ODD_VOICE =
  /^com\.apple\.(eloquence|speech\.synthesis)\.|^(Eddy|Flo|Grand[mp]a|Reed|Rocko|Sandy|Shelley)\b/;

/** @type {AbortSignal | null} The signal of the page that may be read aloud. */
let readingPage = null;
/** @type {{ utterance: SpeechSynthesisUtterance, ended: Promise<void>, end(): void } | null} */
let current = null;

addEventListener("click", unlock, { capture: true, once: true });

/** iOS drops all speech until some is asked for inside a tap's handler, so this asks for silence. */
function unlock() {
  if (!window.speechSynthesis || speechSynthesis.speaking) return;
  current?.end();
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

/** The best voice for the page's language: an ordinary one, of the visitor's region, the default. */
export function localVoice() {
  /** @param {string} code */
  const plain = (code) => languageTag(code).toLowerCase();
  const wanted = plain(language());
  const regions = [wanted, ...navigator.languages.map(plain)];
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) =>
    4 * Number(!ODD_VOICE.test(voice.voiceURI)) +
    2 * Number(regions.includes(plain(voice.lang))) +
    Number(voice.default);
  return (window.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService)
    .filter((voice) => plain(voice.lang).split("-")[0] === wanted.split("-")[0])
    .sort((one, other) => merit(other) - merit(one))
    .at(0);
}

export function speechIsOn() {
  return recall("speech") === "on";
}

/** @param {boolean} on */
export function switchSpeech(on) {
  remember("speech", on ? "on" : "off");
  if (!on) hush();
}

/**
 * Lets a page be read aloud until the visitor leaves it.
 * @param {AbortSignal} signal
 */
export function allowSpeech(signal) {
  readingPage = signal;
  signal.addEventListener("abort", hush);
  addEventListener("pagehide", hush, { signal });
  document.addEventListener("visibilitychange", hush, { signal });
}

/**
 * Speaks the text at once, interrupting any speech, so that nothing queues.
 * @param {string} text
 */
export function speak(text) {
  const listening = readingPage && !readingPage.aborted && speechIsOn() && !document.hidden;
  const voice = listening && localVoice();
  if (!voice || !text.trim() || current?.utterance.text === text) return;
  hush();
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: languageTag(voice.lang), rate: RATE });
  let release = () => {};
  /** @type {Promise<void>} */
  const ended = new Promise((resolve) => (release = resolve));
  const timer = setTimeout(end, PATIENCE.ms + text.length * PATIENCE.msPerLetter);
  function end() {
    clearTimeout(timer);
    if (current?.utterance === utterance) current = null;
    release();
  }
  utterance.onend = utterance.onerror = end;
  current = { utterance, ended, end };
  speechSynthesis.speak(utterance);
}

/** Resolves once nothing is being said. */
export async function speechEnded() {
  while (current) await current.ended;
}

function hush() {
  current?.end();
  window.speechSynthesis?.cancel();
}
