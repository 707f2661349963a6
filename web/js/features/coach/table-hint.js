// The coach at a table: a card above the sky and a pointing hand, until they are sent away.

import { changeDetector } from "../../changes.js";
import { fill, html, refill } from "../../dom.js";
import { iconButton } from "../../ui/controls.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { explain } from "../../ui/notify.js";
import { speak } from "../../ui/speech.js";
import { say, t } from "../../words.js";
import { untilCoachHasLearnt } from "../solving/solve.js";
import { basisNote, basisTag, figureText, standings } from "./figures.js";
import { lineList, starPlaces } from "./lines.js";

export class TableHint {
  #slot = html("div", { class: "coach-hint", role: "status" });
  #wanted = false;
  /** The card is about one position, so other news of the table leaves it alone. */
  #subjectChanged = changeDetector();
  #asking = new AbortController();
  #table;
  #bulb;

  /**
   * @param {OpenTable} table
   * @param {HTMLElement} bulb
   */
  constructor(table, bulb) {
    this.#table = table;
    this.#bulb = bulb;
    table.area.element.before(this.#slot);
    table.session.on("view", (view) => this.#follow(view));
    table.signal.addEventListener("abort", () => this.#asking.abort());
  }

  async toggle() {
    const { session } = this.#table;
    if (session.view.coach) {
      this.#wanted = !this.#wanted;
      return this.#follow(session.view, true);
    }
    if (await confirmed(t("coach.web.ask"), t("coach.web.ask.question"))) {
      this.#wanted = true;
      await session.command("coach");
    }
  }

  /**
   * Unless it has just been asked, the coach speaks only when there is something to do.
   * @param {View} view
   * @param {boolean} [justAsked]
   */
  #follow(view, justAsked = false) {
    const on = this.#wanted && view.coach && !view.result;
    this.#bulb.setAttribute("aria-pressed", String(on));
    this.#slot.toggleAttribute("data-open", on);
    if (!this.#subjectChanged([on, view.changed_at]) && !justAsked) return;
    this.#asking.abort();
    fill(this.#slot);
    this.#pointOut(null);
    if (on && (justAsked || (view.turn && !view.choices?.forced))) this.#ask(view);
  }

  /** @param {View} view */
  async #ask(view) {
    const { signal } = (this.#asking = new AbortController());
    fill(this.#slot, html("p", { class: "card coach-waiting" }, t("coach.web.thinking")));
    try {
      await untilCoachHasLearnt(view, signal, (notice) =>
        fill(this.#slot, html("div", { class: "card coach-learning" }, notice)),
      );
      /** @type {CoachHint} */
      const hint = await this.#table.session.call("GET", "hint", { signal });
      if (!signal.aborted && hint.position === view.position) this.#show(hint, view);
    } catch (error) {
      if (!signal.aborted) fill(this.#slot, html("p", { class: "card" }, explain(error)));
    }
  }

  /**
   * @param {CoachHint} hint
   * @param {View} view
   */
  #show(hint, view) {
    const [best] = hint.moves;
    const figures = hint.seats.map((figure) => figureText(figure, hint));
    const { advice } = hint;
    const label = advice && say(advice.label, view.players);
    const chances = hint.too_rough
      ? [html("span", {}, t("coach.too_rough.chances"))]
      : standings(view.players, figures);
    const headline = label
      ? [html("strong", {}, "★ ", label), html("b", {}, figureText(best, hint))]
      : chances;
    const more = { label: t("coach.web.all"), icon: "forward", run: () => this.#open(hint, view) };
    const words = html(
      "div",
      {},
      html("p", { class: "coach-headline" }, headline, basisTag(hint)),
      advice && html("p", { class: "coach-why" }, say(advice.why, view.players)),
    );
    refill(this.#slot, html("div", { class: "card" }, words, iconButton(more)));
    // With real dice there is no button to roll, and so nothing to point at.
    this.#pointOut(advice?.command ?? "roll");
    if (label) speak(label);
  }

  /** @param {string | null} command */
  #pointOut(command) {
    const { area, session } = this.#table;
    starPlaces(area.stage.board, command ?? "");
    area.hand.leadTo(session.view.turn ? command : null);
  }

  /**
   * @param {CoachHint} hint
   * @param {View} view
   */
  #open(hint, view) {
    const onSolved = () => {
      dialog.close();
      this.#follow(this.#table.session.view, true);
    };
    const dialog = openDialog(
      t("coach.web.hint"),
      basisNote(hint, view, onSolved),
      lineList(hint, view.players),
    );
    dialog.querySelector(".dialog-body")?.setAttribute("tabindex", "0");
  }
}
