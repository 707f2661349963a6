// The card that shows a question's progress, and then its answer.
// The last question of each kind is kept with its answer, for a reload or a return by Back.

import { same } from "../../changes.js";
import { fill, html, setText, svg } from "../../dom.js";
import { saveInHistory, savedInHistory } from "../../router.js";
import { actionButton } from "../../ui/controls.js";
import { download } from "../../ui/files.js";
import { explain } from "../../ui/notify.js";
import { language, t } from "../../words.js";
import { ask } from "./ask.js";

const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/** @import { Answer, Kind, Tree } from "./ask.js" */

/**
 * @param {Kind} kind
 * @returns {Record<string, any> | undefined}
 */
export function keptQuestion(kind) {
  return savedInHistory()[kind]?.question;
}

export class AnswerCard {
  #status = html("p", { role: "status" });
  #content = html("div", { class: "stack" });
  #run = new AbortController();
  #visit;
  #game;
  element = html("div", { class: "card stack lab-page lab-answer" }, this.#status, this.#content);

  /**
   * @param {string} game
   * @param {AbortSignal} visit
   */
  constructor(game, visit) {
    this.#game = game;
    this.#visit = visit;
    this.element.hidden = true;
  }

  /**
   * Replaces any question that is under way.
   * @param {Kind} kind
   * @param {object} question
   * @param {(answer: Answer, content: Element, replaced: AbortSignal) => void} [decorate]
   */
  async ask(kind, question, decorate) {
    this.#run.abort();
    const run = (this.#run = new AbortController());
    const { signal } = run;
    this.#visit.addEventListener("abort", () => run.abort(), { signal });
    const again = { label: t("lab.web.again"), icon: "rematch" };
    const retry = actionButton({ ...again, run: () => this.ask(kind, question, decorate) });
    const cancel = () => {
      run.abort();
      saveInHistory({ [kind]: null });
      this.#show(t("lab.web.cancelled"), html("div", { class: "row" }, retry));
    };

    const bar = html("progress", { max: 1, "aria-label": t("lab.progress.playing") });
    const stop = actionButton({ label: t("lab.web.cancel"), icon: "close", run: cancel });
    const waiting = t(kind === "search" ? "lab.web.searching" : "lab.progress.starting");
    this.#show(waiting, html("div", { class: "lab-progress" }, bar, stop));
    /** @param {number} share */
    const progress = (share) => {
      if (!share) return;
      bar.value = share;
      setText(this.#status, t("lab.progress.playing"));
    };
    try {
      const kept = savedInHistory()[kind];
      /** @type {Answer | undefined} */
      let answer = same(kept?.question, question) && kept.language === language() && kept.answer;
      if (!answer) {
        saveInHistory({ [kind]: { question } });
        answer = await ask(kind, { game: this.#game, ...question }, signal, progress);
        signal.throwIfAborted();
        saveInHistory({ [kind]: { question, answer, language: language() } });
      }
      const content = build(answer.content);
      decorate?.(answer, content, signal);
      this.#show(t("lab.web.done"), content, ...this.#downloads(answer));
      this.#status.className = "unseen";
    } catch (error) {
      if (!signal.aborted) this.#show(explain(error), html("div", { class: "row" }, retry));
    }
  }

  /**
   * @param {string} status
   * @param {...Element} content
   */
  #show(status, ...content) {
    const hadFocus = this.#content.contains(document.activeElement);
    this.element.hidden = false;
    this.#status.className = "";
    setText(this.#status, status);
    fill(this.#content, content);
    if (!hadFocus) return;
    // The button that had the focus is gone, and a keyboard must not be sent back to the top.
    this.#content.tabIndex = -1;
    this.#content.focus({ preventScroll: true });
  }

  /** @param {Answer} answer */
  #downloads({ report, xlsx }) {
    if (!report || !xlsx) return [];
    const workbook = Uint8Array.from(atob(xlsx), (letter) => letter.charCodeAt(0));
    const files = [
      { label: t("lab.web.report"), ending: "html", type: "text/html", content: report },
      { label: t("lab.web.spreadsheet"), ending: "xlsx", type: XLSX_TYPE, content: workbook },
    ];
    const buttons = files.map(({ label, ending, type, content }) => {
      const run = () => download(`${this.#game}-lab.${ending}`, new Blob([content], { type }));
      return actionButton({ label, icon: "download", run });
    });
    return [html("div", { class: "row" }, buttons)];
  }
}

/**
 * @param {Tree} tree
 * @param {boolean} [inDrawing]
 * @returns {Element}
 */
function build([name, attributes, ...children], inDrawing = false) {
  const drawn = inDrawing || name === "svg";
  const built = children.map((child) => (typeof child === "string" ? child : build(child, drawn)));
  const tag = /** @type {any} */ (name);
  return drawn ? svg(tag, attributes, built) : html(tag, attributes, built);
}
