// A stage on which someone plays: it shows views, and turns taps into commands.

import { movePicture } from "../art/heraldry.js";
import { fill, html } from "../dom.js";
import { faceOf } from "../games/index.js";
import { defined, labelOf, partsOf, refusalAt, towerName } from "../games/shared.js";
import { watchStore } from "../storage.js";
import { button } from "../ui/controls.js";
import { shake } from "../ui/motion.js";
import { report } from "../ui/notify.js";
import { playSound } from "../ui/sound.js";
import { speak } from "../ui/speech.js";
import { say, sayAll, t } from "../words.js";
import { AutoSteps } from "./auto-steps.js";
import { towerLabel } from "./board.js";
import { card } from "./cards.js";
import { keepDraft, keptDraft } from "./kept-draft.js";
import { PointingHand } from "./pointing-hand.js";
import { NOBODY, Stage } from "./stage.js";

/**
 * @typedef {object} PlayOptions
 * @property {(command: string) => Promise<unknown>} send
 * @property {(view: TableView) => Child[]} ending The actions once play is over.
 * @property {boolean} [offersKeepRolling]
 * @property {AbortSignal} signal
 */

export class PlayArea {
  #face;
  #options;
  /** @type {TableView | null} */
  #view = null;
  /** @type {Turn["draft"]} */
  #draft = {};
  /** @type {Controls | null} */
  #controls = null;
  #autoSteps;
  #refusal = html("div", { class: "refusal", role: "alert" });

  /**
   * @param {string} game
   * @param {PlayOptions} options
   */
  constructor(game, options) {
    this.#face = faceOf(game);
    this.#options = options;
    this.stage = new Stage(game, (place) => this.#pick(place));
    this.element = this.stage.element;
    this.hand = new PointingHand(this.element, this.#face);
    this.stage.overlay.append(this.#refusal);
    const { signal, offersKeepRolling = false } = options;
    const autoSteps = new AutoSteps((step) => this.#send(step), this.#face, offersKeepRolling);
    this.#autoSteps = autoSteps;
    signal.addEventListener("abort", () => autoSteps.cancel());
    this.stage.actions.addEventListener("click", (event) => autoSteps.dropLateTap(event), true);
    watchStore(/^(odds|rolling)$/, signal, () => this.#view && this.show(this.#view));
  }

  /** @param {TableView} view */
  show(view) {
    const before = this.#view;
    const moved = view.changed_at !== before?.changed_at;
    if (moved || !view.turn) this.#draft = view.turn ? keptDraft(view) : {};
    this.#view = view;
    if (moved) this.#autoSteps.moved(view);
    // Redrawing the controls at each message from a rival would lose a tap that is under way.
    const sameTurn = !moved && view.turn && before?.turn && before.version !== view.version;
    this.#draw(view, before !== null && followsOn(before, view), sameTurn);
    if (this.#isDrafting()) this.#autoSteps.cancel();
    else this.#autoSteps.schedule(view);
    if (moved) this.stage.board.reveal();
  }

  /**
   * @param {TableView} view
   * @param {boolean} [perform]
   * @param {boolean} [keepActions]
   */
  #draw(view, perform = false, keepActions = false) {
    const focusWasOurs = this.#holdsFocus();
    const controls = (this.#controls = this.#controlsFor(view));
    const scene = {
      ...view,
      entry: latestEntry(view),
      seat: view.ending ? (view.winner ?? NOBODY) : view.seat,
    };
    fill(this.#refusal);
    if (!keepActions) this.stage.offer([...controls.actions, this.#autoSteps.rollingSwitch(view)]);
    this.stage.draw(scene, { marks: controls.marks, draft: this.#draft, perform });
    this.stage.tell(controls.prompt, view.ending ? "ending" : controls.urgent ? "alert" : "plain");
    this.hand.follow(this.#draft);
    this.element.dataset.turn = String(view.turn);
    this.element.dataset.version = String(view.version);
    if (focusWasOurs && !view.ending) this.#focusNext();
  }

  /**
   * @param {TableView} view
   * @returns {Controls}
   */
  #controlsFor(view) {
    if (view.ending) {
      return { prompt: say(view.ending, view.players), actions: this.#options.ending(view) };
    }
    if (view.waiting) return { prompt: t("table.error.waiting"), actions: [] };
    const who = say(view.players[view.seat - 1].title);
    const notices = sayAll([...view.notices, ...view.reminders], view.players);
    if (!view.turn) {
      const { stuck } = view;
      const prompt = stuck ? notices : `${t("web.prompt.theirs", { who })} ${notices}`;
      return { prompt, urgent: stuck, actions: [] };
    }
    const acting = { ...view, choices: defined(view.choices) };
    if (acting.choices.forced) return this.#forcedControls(acting, notices);

    const controls = this.#face.controls({
      view: acting,
      draft: this.#draft,
      send: async (command) => view.changed_at === this.#view?.changed_at && this.#send(command),
      revise: (changes) => {
        this.#draft = { ...this.#draft, ...changes };
        keepDraft(view, this.#draft);
        this.#autoSteps.cancel();
        this.#draw(this.#view ?? view);
      },
    });
    const fresh = !this.#isDrafting();
    // A reminder may stay all game, so only a notice replaces the prompt.
    const urgent = fresh && view.notices.length > 0;
    const parts = [(!urgent || controls.essential) && controls.prompt, fresh && notices];
    const prompt = parts.filter(Boolean).join(" ");
    // At a shared device it matters who is being spoken to.
    const addressed = view.yours.length > 1 ? `${who}: ${prompt}` : prompt;
    return { ...controls, urgent: urgent || controls.urgent, prompt: addressed };
  }

  /**
   * @param {ActingView} view
   * @param {string} why
   * @returns {Controls}
   */
  #forcedControls(view, why) {
    const [move] = view.moves;
    const { places } = partsOf(move);
    const skip = () => this.#send(defined(view.choices.forced));
    const label = html("span", {}, t("web.continue"));
    return {
      prompt: why,
      actions: [
        button({ class: "button forced", "data-next": true }, skip, movePicture("pass"), label),
      ],
      marks: Object.fromEntries(places.map((place) => [place, { label: labelOf(view, move) }])),
      pick: (place) => (places.includes(place) ? void skip() : refusalAt(view, place)),
    };
  }

  /** @param {string} command */
  #send(command) {
    return this.#options.send(command).catch(report);
  }

  /** @param {string} place */
  #pick(place) {
    const [view, controls] = [this.#view, this.#controls];
    if (!view?.turn || !controls) return;
    const reason = controls.pick?.(place) || undefined;
    const refusal = controls.pick ? reason && say(reason, view.players) : controls.prompt;
    if (!refusal) return;
    // A long label is cut short under its tower, and a touch screen shows no tooltip.
    const label = towerLabel(view, place);
    const tower = towerName(place, view.players);
    const inFull = label && t("house.notice.tower", { tower, labels: label });
    fill(this.#refusal, card(`${inFull} ${refusal}`.trim()));
    this.stage.layClearOfMoves(this.#refusal);
    shake(this.stage.board.place(place));
    playSound("refuse");
    speak(refusal);
  }

  #isDrafting() {
    return Object.keys(this.#draft).length > 0;
  }

  #holdsFocus() {
    const focused = document.activeElement;
    const inCard = this.stage.overlay.contains(focused) || focused?.closest(".offer");
    return focused?.matches("body, h1") || (this.element.contains(focused) && !inCard);
  }

  // The focus goes where the next tap would, so that a whole game can be played with Enter.
  #focusNext() {
    const focused = document.activeElement;
    const next =
      this.element.querySelector("[data-confirm]") ??
      (this.#isDrafting() && focused?.matches("[data-repeats]:enabled, input") ? focused : null) ??
      this.element.querySelector("[data-legal]:not([data-chosen]), [data-next], .actions input");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}

/**
 * Whether one step or one series led here. A program can join steps of several kinds.
 * @param {TableView} before
 * @param {TableView} view
 */
function followsOn(before, view) {
  if (before.version !== view.version - 1 || view.steps <= before.steps) return false;
  const { verb } = partsOf(view.log.at(-1)?.step ?? "");
  const isSeries = view.series.length > 0 && before.moves.some((m) => partsOf(m).verb === verb);
  return view.steps === before.steps + 1 || isSeries;
}

/**
 * The latest step, told together with the rest of its series.
 * @param {TableView} view
 */
function latestEntry({ log, series }) {
  const entry = log.at(-1);
  return entry && series.length ? { ...entry, says: series } : entry;
}
