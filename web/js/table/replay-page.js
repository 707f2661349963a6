import { icon } from "../art/icons.js";
import { fill, html } from "../dom.js";
import { features } from "../lobby.js";
import { saveInHistory, savedInHistory } from "../router.js";
import { iconButton } from "../ui/controls.js";
import { report } from "../ui/notify.js";
import { topBar } from "../ui/sheet.js";
import { say, sayAll, t } from "../words.js";
import { asOwners, credited } from "./credit.js";
import { gameAt, gameTitle } from "./earlier-games.js";
import { exportAction, playOnFrom } from "./records.js";
import { Session } from "./session.js";
import { Stage } from "./stage.js";

const PAGE = 200;
const AUTOPLAY_MS = 900;
const NOTE_AFTER_MS = 500;

/** @param {Visit} visit */
export async function replayPage({ parts: [id], query, signal }) {
  const session = await Session.open(id, signal);
  const view = await gameAt(session, query);
  const run = () => playOnFrom(session, view, replay.step);
  const playOn = iconButton({ label: t("web.play_on_from_here"), icon: "rematch", run });
  /** @type {Replay} */
  const replay = new Replay(session, view, signal, () => (playOn.disabled = replay.won));
  await replay.resume();
  const more = features.flatMap((feature) => feature.replayActions?.(session, view) ?? []);
  const tools = [
    ...more.map((action) => iconButton(action)),
    // A copy of the game has the coach, so during online play this needs everybody's consent.
    ...(view.coach ? [playOn] : []),
    iconButton(exportAction(session, view)),
  ];
  const bar = topBar(gameTitle(t("web.replay"), session, view), tools, `/table/${id}`);
  return html("div", { class: "table replay" }, bar, html("main", {}, replay.stage.element));
}

/** A game as it stood when the page opened, one step at a time. */
export class Replay {
  step = 0;
  #shown = -1;
  #timer = 0;
  #noteTimer = 0;
  #signal;
  /** @type {Map<number, Promise<HistoryPage>>} */
  #pages = new Map();
  #session;
  #view;
  #onShow;
  #slider;
  #toggle;

  /**
   * @param {Session} session
   * @param {View} view
   * @param {AbortSignal} signal
   * @param {(step: number, frame: HistoryFrame) => void} onShow
   */
  constructor(session, view, signal, onShow) {
    this.#session = session;
    this.#signal = signal;
    this.#view = view;
    this.#onShow = onShow;
    this.stage = new Stage(this.#view.game);
    for (const feature of features) feature.atReplay?.(session, this.stage.overlay);
    this.#slider = html("input", {
      type: "range",
      min: 0,
      max: this.#view.steps,
      "aria-label": t("web.replay.step"),
      "data-next": true,
      oninput: () => this.jump(this.#slider.valueAsNumber),
    });
    this.#toggle = iconButton({
      label: t("web.replay.play"),
      icon: "play",
      run: () => this.#autoplay(!this.#timer),
    });
    this.stage.offer([
      this.#stepButton("back", -1),
      this.#toggle,
      this.#stepButton("forward", 1),
      this.#slider,
    ]);
    signal.addEventListener("abort", () => this.#autoplay(false));
    // Every button except the step buttons may lead to another page.
    /** @param {Event} event */
    const beforeLeaving = ({ target }) => {
      if (target instanceof Element && !target.closest("[data-repeats]")) this.noteStep();
    };
    addEventListener("click", beforeLeaving, { capture: true, signal });
  }

  /** Whether the step shown is the one that won the game, so that nobody can play on. */
  get won() {
    return this.step === this.#view.steps && this.#view.result?.reason === "won";
  }

  /** Shows the step that was showing before a reload or a visit elsewhere, or else the start. */
  resume() {
    return this.seek(savedInHistory().step ?? 0);
  }

  noteStep() {
    const { step } = this;
    if (!this.#signal.aborted && step !== (savedInHistory().step ?? 0)) saveInHistory({ step });
  }

  /** @param {number} wanted */
  async seek(wanted) {
    const { steps, rules, players, ending } = this.#view;
    const step = (this.step = Math.max(0, Math.min(wanted, steps)));
    this.#slider.value = String(step);
    // Browsers refuse to change their history as often as a slider moves.
    clearTimeout(this.#noteTimer);
    this.#noteTimer = setTimeout(() => this.noteStep(), NOTE_AFTER_MS);
    const frame = await this.#frame(step);
    if (step !== this.step || !frame) return;

    this.stage.draw(
      { ...frame, rules, players: step === steps ? players : asOwners(players) },
      { perform: step > 0 && step === this.#shown + 1 },
    );
    this.#shown = step;
    const count = step ? t("web.replay.count", { step, steps }) : t("web.replay.start");
    this.stage.tell(step === steps && ending ? `${count} ${say(ending, players)}` : count);
    this.#slider.setAttribute(
      "aria-valuetext",
      `${count} ${sayAll(frame.entry?.says ?? [], credited(players, frame.entry))}`,
    );
    this.#onShow(step, frame);
    if (step === steps) this.#autoplay(false);
  }

  /** @param {number} step */
  async #frame(step) {
    const start = step - (step % PAGE);
    const path = `history?start=${start}&count=${PAGE}&number=${this.#view.number}`;
    const page = this.#pages.get(start) ?? this.#session.call("GET", path);
    this.#pages.set(start, page);
    page.catch(() => this.#pages.delete(start));
    return (await page).frames[step - start];
  }

  /** @param {number} step */
  jump(step) {
    this.#autoplay(false);
    this.seek(step).catch(report);
  }

  /**
   * @param {string} name
   * @param {number} change
   */
  #stepButton(name, change) {
    const action = {
      label: t(`web.replay.${name}`),
      icon: name,
      run: () => this.jump(this.step + change),
    };
    return iconButton(action, { "data-repeats": true });
  }

  /** @param {boolean} playing */
  #autoplay(playing) {
    clearInterval(this.#timer);
    if (playing && this.step === this.#view.steps) this.step = -1;
    this.#timer = playing
      ? setInterval(() => this.seek(this.step + 1).catch(report), AUTOPLAY_MS)
      : 0;
    this.#toggle.setAttribute("aria-pressed", String(playing));
    fill(this.#toggle, icon(playing ? "pause" : "play"));
  }
}
