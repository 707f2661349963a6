// Every sound is a few synthesised notes.

import { recall } from "../storage.js";

/** @typedef {[hertz: number, startsAt: number, lasts: number]} Note */

/** @satisfies {Record<string, { wave: OscillatorType, notes: Note[] }>} */
const SOUNDS = {
  roll: {
    wave: "triangle",
    notes: [
      [520, 0, 0.04],
      [410, 0.07, 0.04],
      [600, 0.15, 0.04],
      [360, 0.25, 0.06],
    ],
  },
  place: { wave: "triangle", notes: [[190, 0, 0.12]] },
  rise: {
    wave: "sine",
    notes: [
      [523, 0, 0.14],
      [784, 0.11, 0.28],
    ],
  },
  crash: {
    wave: "sawtooth",
    notes: [
      [110, 0, 0.16],
      [78, 0.08, 0.2],
      [52, 0.18, 0.3],
    ],
  },
  refuse: {
    wave: "sine",
    notes: [
      [220, 0, 0.09],
      [185, 0.1, 0.14],
    ],
  },
  win: {
    wave: "triangle",
    notes: [
      [392, 0, 0.16],
      [523, 0.15, 0.16],
      [659, 0.3, 0.16],
      [784, 0.45, 0.3],
      [659, 0.75, 0.14],
      [784, 0.9, 0.9],
      [1047, 0.9, 0.9],
      [523, 0.9, 0.9],
    ],
  },
  good_game: {
    wave: "sine",
    notes: [
      [440, 0, 0.25],
      [392, 0.22, 0.25],
      [523, 0.44, 0.6],
    ],
  },
};
const VOLUME = 0.14;
// A sound that the device cannot start within this time no longer belongs to its move.
const LATEST_MS = 500;

/** @type {AudioContext | undefined} */
let audio;

// iOS starts sound only during a tap, and "interrupts" it for a call or a locked screen.
for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake, { capture: true });

function wake() {
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {keyof typeof SOUNDS} name */
export async function playSound(name) {
  // Browsers allow no sound before the first tap.
  if (recall("sound") === "off" || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const asked = performance.now();
  if (audio.state !== "running") await audio.resume().catch(() => {});
  if (audio.state === "running" && performance.now() - asked < LATEST_MS) play(audio, name);
}

/**
 * @param {AudioContext} audio
 * @param {keyof typeof SOUNDS} name
 */
function play(audio, name) {
  const { wave, notes } = SOUNDS[name];
  for (const [frequency, startsAt, lasts] of notes) {
    const start = audio.currentTime + startsAt;
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(VOLUME, start);
    fade.gain.exponentialRampToValueAtTime(0.001, start + lasts);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + lasts);
  }
}
