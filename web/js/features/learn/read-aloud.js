// The loudspeaker button, and the reading of a table's prompts.

import { iconButton } from "../../ui/controls.js";
import {
  allowSpeech,
  localVoice,
  speechEnded,
  speak,
  speechIsOn,
  switchSpeech,
} from "../../ui/speech.js";
import { t } from "../../words.js";

const LOUDSPEAKER = "M3 9h4l5-4v14l-5-4H3z";
const SOUNDING = `${LOUDSPEAKER}M15.5 9a4.5 4.5 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12`;
const SILENT = `${LOUDSPEAKER}M16 9l6 6M22 9l-6 6`;
// Quick taps pass through prompts that nobody needs to hear.
const SETTLE_MS = 400;
const HESITATION_MS = 7000;

/**
 * Adds the button to a stage's sky. It shows only while the device has a voice for the language.
 * @param {import("../../table/stage.js").Stage} stage
 * @param {() => string} current What to say when the reading starts.
 * @param {AbortSignal} signal
 */
export function offerReading(stage, current, signal) {
  function run() {
    switchSpeech(!speechIsOn());
    update();
    speak(current());
  }
  const action = { label: t("learn.read_aloud"), icon: SILENT, run };
  const toggle = iconButton(action, { class: "icon-button read-aloud" });

  function update() {
    toggle.hidden = !localVoice();
    toggle.setAttribute("aria-pressed", String(speechIsOn()));
    toggle.querySelector("path")?.setAttribute("d", speechIsOn() ? SOUNDING : SILENT);
  }
  function onVoices() {
    const hadNone = toggle.hidden;
    update();
    if (hadNone) speak(current());
  }
  allowSpeech(signal);
  window.speechSynthesis?.addEventListener("voiceschanged", onVoices, { signal });
  update();
  stage.overlay.before(toggle);
}

/**
 * Says each of the player's own prompts once. After that it waits to see whether they hesitate.
 * @param {OpenTable} table
 */
export function readPrompts({ area, session, signal }) {
  const prompt = /** @type {HTMLElement} */ (area.element.querySelector(".prompt"));
  const heard = new Set();
  let timer = 0;
  const current = () => (session.view.turn || session.view.ending ? `${prompt.textContent}` : "");

  function schedule() {
    clearTimeout(timer);
    const text = current();
    if (!text || !speechIsOn()) return;
    const routine = heard.has(text) && prompt.dataset.tone === "plain";
    const own = (timer = setTimeout(read, routine ? HESITATION_MS : SETTLE_MS));
    async function read() {
      await speechEnded();
      if (own !== timer || text !== current() || signal.aborted) return;
      heard.add(text);
      speak(text);
    }
  }
  const changes = new MutationObserver(schedule);
  changes.observe(prompt, { childList: true });
  signal.addEventListener("abort", () => changes.disconnect());
  offerReading(area.stage, () => `${prompt.textContent}`, signal);
  schedule();
}
