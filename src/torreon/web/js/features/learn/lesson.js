// The guided first game: the real table, with a guide above it and a rival that follows a script.

import { banner } from "../../art/heraldry.js";
import { html, setText } from "../../dom.js";
import { go, showPage } from "../../router.js";
import { recall } from "../../storage.js";
import { openTable } from "../../table/open-table.js";
import { PlayArea } from "../../table/play-area.js";
import { transport } from "../../transport/index.js";
import { actionButton, button } from "../../ui/buttons.js";
import { shower } from "../../ui/motion.js";
import { report } from "../../ui/notify.js";
import { topBar } from "../../ui/sheet.js";
import { playSound } from "../../ui/sound.js";
import { say, sayAll, t } from "../../words.js";

/** @type {Record<string, number>} How long the rival waits before each of its steps. */
const RIVAL_MS = { instant: 0, fast: 700, normal: 1300, slow: 2200 };
const PAUSES_TO_READ = 3;
const RETRY_MS = 3000;

/** @param {Visit} visit */
export async function lessonPage({ parts: [name], signal }) {
  const lesson = new GuidedGame(await ask(name, [], signal), signal);
  return lesson.element;
}

/**
 * @param {string} game
 * @param {string[]} commands
 * @param {AbortSignal} signal
 * @returns {Promise<LessonMoment>}
 */
function ask(game, commands, signal) {
  return transport.call("POST", "api/lesson", { body: { game, commands }, signal });
}

class GuidedGame {
  /** @type {string[]} */
  #commands = [];
  #sending = false;
  #rivalTimer = 0;
  #guide = html("p", { role: "status" });
  #progress = html("progress", { max: 1, "aria-label": t("learn.progress") });
  #voice = html("div", { class: "unseen", role: "log" });
  #game;
  #signal;
  #area;

  /**
   * @param {LessonMoment} first
   * @param {AbortSignal} signal
   */
  constructor(first, signal) {
    this.#game = first.view.game;
    this.#signal = signal;
    this.#area = new PlayArea(this.#game, {
      send: (command) => this.#send(command),
      ending: () => this.#endingActions(),
      signal,
    });
    signal.addEventListener("abort", () => clearTimeout(this.#rivalTimer));

    const skip = button({ class: "button bare" }, () => go(`/new/${this.#game}`), t("learn.skip"));
    const guide = html("div", { class: "guide" }, banner(1), this.#guide, this.#progress);
    this.element = html(
      "div",
      { class: "table lesson" },
      topBar(t(`${this.#game}.name`), [skip]),
      html("main", {}, guide, this.#area.element, this.#voice),
    );
    this.#show(first);
  }

  /** @param {string} command */
  async #send(command) {
    if (this.#sending) return;
    this.#sending = true;
    try {
      const moment = await ask(this.#game, [...this.#commands, command], this.#signal);
      this.#commands.push(command);
      this.#show(moment);
    } finally {
      this.#sending = false;
    }
  }

  /** @param {LessonMoment} moment */
  #show({ view, guide, progress, rival }) {
    const toRead = this.#guide.textContent !== say(guide);
    setText(this.#guide, say(guide));
    this.#progress.value = progress;
    this.#area.show(view);
    const latest = view.log.at(-1);
    if (latest) this.#voice.append(html("p", {}, sayAll(latest.says, view.players)));
    this.#focusTheOnlyButton();
    const pause = RIVAL_MS[recall("pace")] ?? RIVAL_MS.normal;
    if (rival) this.#playRival(rival, toRead ? pause * PAUSES_TO_READ : pause);
    if (view.winner) {
      playSound("win");
      shower(() => banner(1));
    }
  }

  /**
   * @param {string} command
   * @param {number} delay
   */
  #playRival(command, delay) {
    const play = () =>
      this.#send(command).catch((error) => {
        report(error);
        if (!this.#signal.aborted) this.#playRival(command, RETRY_MS);
      });
    this.#rivalTimer = setTimeout(play, delay);
  }

  // At a table, passing is never the suggested tap. Here it can be the only one.
  #focusTheOnlyButton() {
    if (document.activeElement !== document.body) return;
    this.#area.stage.actions.querySelector("button")?.focus({ preventScroll: true });
  }

  #endingActions() {
    const game = this.#game;
    const play = () => openTable({ game, seats: ["human", "easy"] });
    return [
      actionButton({ label: t("learn.play_bot"), icon: "play", run: play }, "primary"),
      actionButton({ label: t("learn.repeat"), icon: "rematch", run: showPage }),
      actionButton({ label: t("learn.rules"), icon: "book", run: () => go(`/rules/${game}`) }),
    ];
  }
}
