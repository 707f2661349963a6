// A chapter of a lesson: the real table, with a guide above it and a rival that follows a script.

import { banner } from "../../art/heraldry.js";
import { changeDetector } from "../../changes.js";
import { html, setText } from "../../dom.js";
import { lobby } from "../../lobby.js";
import { headStartOf } from "../../players/head-starts.js";
import { openingFor } from "../../players/last-game.js";
import { FIRST_RIVAL, lineUp, taken } from "../../players/line-up.js";
import { personWith } from "../../players/people.js";
import { seatButton, titleOf } from "../../players/portrait.js";
import { Refusal } from "../../refusal.js";
import { go, saveInHistory, savedInHistory } from "../../router.js";
import { recall, remember } from "../../storage.js";
import { openTable } from "../../table/open-table.js";
import { PlayArea } from "../../table/play-area.js";
import { transport } from "../../transport/index.js";
import { actionButton, button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { shower } from "../../ui/motion.js";
import { report } from "../../ui/notify.js";
import { topBar } from "../../ui/sheet.js";
import { playSound } from "../../ui/sound.js";
import { speak, speechEnded, switchSpeech } from "../../ui/speech.js";
import { say, sayAll, t } from "../../words.js";
import { chapterPicker, nextChapterButton, startChapter } from "./chapters.js";
import { offerReading } from "./read-aloud.js";

const SCHOLARS_CAP = "M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5M22 9v6";

/**
 * @param {string} game
 * @returns {Action}
 */
export function lessonAction(game) {
  return { label: t("learn.lesson"), icon: SCHOLARS_CAP, run: () => chooseLearner(game) };
}

/** @param {string} game */
function chooseLearner(game) {
  /** @param {number} index */
  function begin(index) {
    remember("learner", index);
    go(`/learn/${game}`);
  }
  const learners = [...taken(lineUp()).entries()].filter(([, { kind }]) => kind === "human");
  if (learners.length < 2) return begin(learners[0]?.[0] ?? 0);
  const buttons = learners.map(([index, seat]) => seatButton(seat, {}, () => begin(index)));
  openDialog(t("learn.who"), html("div", { class: "sitters" }, buttons));
}

/** @typedef {(commands: string[]) => Promise<LessonMoment>} Ask */

/** @type {Record<string, number>} How long the rival waits before each of its steps. */
const RIVAL_MS = { instant: 0, fast: 700, normal: 1300, slow: 2200 };
const PAUSES_TO_READ = 3;
const RETRY_MS = 3000;
const PLAY_FOR_REAL = "play";

/** @param {Visit} visit */
export async function lessonPage({ parts: [game], query, signal }) {
  /** @type {Ask} */
  const ask = (commands) => {
    const body = { game, commands, chapter: query.get("chapter") };
    return transport.call("POST", "api/lesson", { body, signal });
  };
  // Whoever comes to learn may not read yet. The choice then holds for their games too.
  if (recall("speech") === null && recall("sound") !== "off") switchSpeech(true);
  const { commands, moment } = await resume(ask);
  return new GuidedGame(moment, commands, ask, signal).element;
}

/**
 * The lesson resumes after a reload, unless its script has changed.
 * @param {Ask} ask
 */
async function resume(ask) {
  /** @type {string[]} */
  const commands = savedInHistory().lesson ?? [];
  try {
    return { commands, moment: await ask(commands) };
  } catch (error) {
    const refused = error instanceof Refusal && error.status >= 400 && error.status < 429;
    if (!refused || !commands.length) throw error;
    return { commands: [], moment: await ask([]) };
  }
}

/**
 * The standard game, between the lesson's players.
 * @param {string} game
 */
async function playForReal(game) {
  const seats = lessonSeats();
  const headStart = headStartOf(game, seats) ?? { steps: [], keepEven: false };
  await openTable(await openingFor({ game, seats, rules: {}, dice: "server", headStart }));
}

class GuidedGame {
  #sending = false;
  #rivalTimer = 0;
  #guideChanged = changeDetector();
  #guide = html("p", { role: "status" });
  #progress = html("progress", { max: 1, "aria-label": t("learn.progress") });
  #voice = html("div", { class: "unseen", role: "log" });
  #moment;
  #commands;
  #ask;
  #signal;
  #area;

  /**
   * @param {LessonMoment} first
   * @param {string[]} commands The commands that led to it.
   * @param {Ask} ask
   * @param {AbortSignal} signal
   */
  constructor(first, commands, ask, signal) {
    const { game } = first.view;
    this.#moment = first;
    this.#commands = commands;
    this.#ask = ask;
    this.#signal = signal;
    this.#area = new PlayArea(game, {
      send: (command) => this.#send(command),
      ending: () => this.#endingActions(),
      signal,
    });
    signal.addEventListener("abort", () => clearTimeout(this.#rivalTimer));

    const skip = button({ class: "button bare" }, () => playForReal(game), t("learn.skip"));
    const [{ burgh }] = withLessonPlayers(first.view).players;
    const guide = html("div", { class: "guide" }, banner(burgh), this.#guide, this.#progress);
    guide.addEventListener("click", () => speak(say(this.#moment.guide)));
    offerReading(this.#area.stage, () => say(this.#moment.guide), signal);
    this.element = html(
      "div",
      { class: "table lesson" },
      topBar(t(`${game}.name`), [chapterPicker(first), skip]),
      html("main", {}, guide, this.#area.element, this.#voice),
    );
    this.#show(first);
  }

  /** @param {string} command */
  async #send(command) {
    if (this.#sending || this.#signal.aborted) return;
    this.#sending = true;
    try {
      const moment = await this.#ask([...this.#commands, command]);
      if (this.#signal.aborted) return;
      this.#commands.push(command);
      saveInHistory({ lesson: this.#commands });
      this.#show(moment);
    } finally {
      this.#sending = false;
    }
  }

  /** @param {LessonMoment} moment */
  #show(moment) {
    const { guide, progress, rival, wanted } = (this.#moment = moment);
    const view = withLessonPlayers(moment.view);
    const toRead = this.#guideChanged(guide);
    setText(this.#guide, say(guide));
    if (toRead) speak(say(guide));
    this.#progress.value = progress;
    this.#area.show(view);
    this.#area.hand.leadTo(view.ending ? PLAY_FOR_REAL : wanted);
    const latest = view.log.at(-1);
    if (latest) this.#voice.append(html("p", {}, sayAll(latest.says, view.players)));
    this.#focusTheOnlyButton();
    const pause = RIVAL_MS[recall("pace") ?? ""] ?? RIVAL_MS.normal;
    if (rival) this.#playRival(rival, toRead ? pause * PAUSES_TO_READ : pause);
    if (view.winner) {
      playSound("win");
      shower(() => banner(view.players[0].burgh));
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
    this.#rivalTimer = setTimeout(() => speechEnded().then(play), delay);
  }

  // At a table, passing is never the suggested tap. Here it can be the only one.
  #focusTheOnlyButton() {
    if (document.activeElement !== document.body) return;
    this.#area.stage.actions.querySelector("button")?.focus({ preventScroll: true });
  }

  #endingActions() {
    const moment = this.#moment;
    const { game } = moment.view;
    const play = () => playForReal(game);
    const real = actionButton({ label: t("learn.play_bot"), icon: "play", run: play }, "primary");
    real.dataset.move = PLAY_FOR_REAL;
    const repeat = () => startChapter(moment, moment.chapter);
    return [
      real,
      nextChapterButton(moment) ??
        actionButton({ label: t("learn.rules"), icon: "book", run: () => go(`/rules/${game}`) }),
      actionButton({ label: t("learn.repeat"), icon: "rematch", run: repeat }),
    ];
  }
}

/**
 * The lesson's two seats: a person or a guest from the line-up, and their usual bot. The real game
 * that follows has the same ones, so that no banner changes sides.
 */
function lessonSeats() {
  const seats = lineUp();
  const learner = [seats[recall("learner") ?? 0], ...seats].find((seat) => seat?.kind === "human");
  const rival = seats.find(({ kind }) => lobby.bots.includes(kind))?.kind;
  const kind = rival ?? personWith(learner?.person)?.rival ?? FIRST_RIVAL;
  return [learner ?? { kind: "human" }, { kind }];
}

/**
 * @param {LessonMoment["view"]} view
 * @returns {LessonMoment["view"]}
 */
function withLessonPlayers(view) {
  const players = taken(lessonSeats()).map((seat, index, seats) => {
    const { kind, name, burgh } = seat;
    const [bot, title] = [kind === "human" ? null : kind, titleOf(seat, seats)];
    return { ...view.players[index], name, burgh, bot, title, owner: title };
  });
  return { ...view, players };
}
