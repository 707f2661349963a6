// The coach at a table: a card over the sky, from when it is asked for until it is sent away.

import { fill, html, refill } from "../../dom.js";
import { iconButton } from "../../ui/buttons.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { explain } from "../../ui/notify.js";
import { say, t } from "../../words.js";
import { basisNote, basisTag, figureText, standings } from "./figures.js";
import { lineList, starPlaces } from "./lines.js";

export class TableHint {
  #slot = html("div", { class: "coach-hint", role: "status" });
  #wanted = false;
  /** Which position the card is about, so that other news of the table leaves it alone. */
  #about = "";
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
    table.overlay.append(this.#slot);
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
    const about = `${on} ${view.changed_at}`;
    if (about === this.#about && !justAsked) return;
    this.#about = about;
    this.#asking.abort();
    fill(this.#slot);
    starPlaces(this.#table.area.stage.board);
    if (on && (justAsked || (view.turn && !view.choices?.forced))) this.#ask(view);
  }

  /** @param {View} view */
  async #ask(view) {
    const { signal } = (this.#asking = new AbortController());
    fill(this.#slot, html("p", { class: "card coach-waiting" }, t("coach.web.thinking")));
    try {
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
    const advice = best
      ? [
          html("strong", {}, "★ ", say(best.label, view.players)),
          html("b", {}, figureText(best, hint)),
        ]
      : standings(view.players, figures);
    const more = { label: t("coach.web.all"), icon: "forward", run: () => this.#open(hint, view) };
    const words = html(
      "div",
      {},
      html("p", { class: "coach-headline" }, advice, basisTag(hint)),
      best && html("p", {}, say(best.why, view.players)),
    );
    refill(this.#slot, html("div", { class: "card" }, words, iconButton(more)));
    starPlaces(this.#table.area.stage.board, best?.move);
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
