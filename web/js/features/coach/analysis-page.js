// Any position of any variant, set up by tapping or pasted as text, with its values.

import { fill, html, refill } from "../../dom.js";
import { towerName } from "../../games/shared.js";
import { JobQueue } from "../../job-queue.js";
import { lobby, setupAt } from "../../lobby.js";
import { isOutage } from "../../outages.js";
import { showPage } from "../../router.js";
import { chooseSeats } from "../../table/seats-dialog.js";
import { Stage } from "../../table/stage.js";
import { transport } from "../../transport/index.js";
import { actionButton, iconButton, pageForm } from "../../ui/controls.js";
import { copy } from "../../ui/files.js";
import { explain, report, toast } from "../../ui/notify.js";
import { cardSheet, topBar } from "../../ui/sheet.js";
import { variantName } from "../../variants/actions.js";
import { chooseRules } from "../../variants/rules-dialog.js";
import { say, t } from "../../words.js";
import { untilCoachHasLearnt } from "../solving/solve.js";
import { fieldSelects, toolButtons } from "./editor.js";
import { basisNote, basisTag, figureText, standings } from "./figures.js";
import { seatedPlayers, seatsToPlayOn, takeLineUp } from "./line-up.js";
import { lineList, starPlaces } from "./lines.js";
import { analysisAddress } from "./links.js";
import { UndoList } from "./undo-list.js";

/** @typedef {{ position?: string, edit?: string[] }} Question */

/** @param {Visit} visit */
export async function analysisPage({ parts: [game], query, signal }) {
  const given = query.get("position");
  query.delete("position");
  const lineUp = takeLineUp(query);
  const setup = await setupAt(game, query);
  // Here a head start is no more than the position that it makes.
  const position = given ?? (setup.head_start.some(Boolean) && setup.start.position);
  const variant = { ...setup, head_start: [] };
  const waiting = await learningPage(variant, signal);
  if (waiting) return waiting;
  const page = new AnalysisPage(variant, await analyse(variant, {}, signal), lineUp, signal);
  if (position) await page.paste(position, false);
  return page.element;
}

/**
 * @param {Variant} variant
 * @param {Question} question
 * @param {AbortSignal} signal
 * @returns {Promise<CoachAnalysis>}
 */
function analyse({ game, rules }, question, signal) {
  return transport.call("POST", "api/analysis", { body: { game, rules, ...question }, signal });
}

/**
 * Gives a page that shows the wait for house rules to be learnt, or null if there is no wait.
 * @param {Variant} variant
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement | null>}
 */
function learningPage(variant, signal) {
  return new Promise((resolve, reject) => {
    const redraw = () => (signal.aborted ? undefined : showPage());
    const learning = untilCoachHasLearnt(variant, signal, (notice) => {
      resolve(cardSheet(t("coach.web.analysis"), notice));
      learning.then(redraw, redraw);
    });
    learning.then(() => resolve(null), reject);
  });
}

class AnalysisPage {
  #legend = html("p", { class: "coach-headline coach-chart", role: "status" });
  #fields = html("div", { class: "coach-fields" });
  #values = html("section", { class: "card stack coach-values", tabindex: -1 });
  #text = html("input", {
    type: "text",
    id: "coach-text",
    spellcheck: "false",
    autocapitalize: "off",
  });
  #problem = html("p", { class: "caution", role: "alert", hidden: true });
  #undo = iconButton(
    { label: t("web.undo"), icon: "undo", run: () => this.#back() },
    { "data-repeats": true },
  );
  #chosen = "1a";
  #playOn = actionButton({ label: t("coach.web.play"), icon: "play", run: () => this.#play() });
  #earlier = new UndoList();
  /** Changes apply one after another, however quickly they are made. */
  #changes = new JobQueue();
  #variant;
  #analysis;
  #signal;
  #stage;
  #players;
  #lineUp;

  /**
   * @param {Setup} variant
   * @param {CoachAnalysis} start
   * @param {import("./line-up.js").LineUp} lineUp
   * @param {AbortSignal} signal
   */
  constructor(variant, start, lineUp, signal) {
    this.#variant = variant;
    this.#analysis = start;
    this.#signal = signal;
    this.#lineUp = lineUp;
    this.#players = seatedPlayers(lineUp, start.seats.length);
    this.#stage = new Stage(variant.game, (place) => {
      this.#chosen = place;
      this.#drawStage();
    });
    // The buttons are made once, so that a redraw cannot swallow a tap.
    this.#stage.offer(toolButtons(start, variant.rules, (tool) => this.#edit(this.#chosen, tool)));
    const bar = topBar(t("coach.web.analysis"), [
      this.#undo,
      iconButton({ label: t("coach.web.reset"), icon: "first", run: () => this.#move(() => ({})) }),
    ]);
    const main = html(
      "main",
      {},
      html("div", { class: "coach-scene" }, this.#stage.element, this.#legend),
      html(
        "div",
        { class: "coach-findings stack" },
        this.#setUpCard(),
        this.#values,
        this.#waysOut(),
      ),
    );
    this.element = html("div", { class: "coach-page coach-analysis" }, bar, main);
    this.#draw();
  }

  /**
   * A text that is refused stays in its field, with the reason beneath it.
   * @param {string} position
   * @param {boolean} [undoable]
   */
  paste(position, undoable = true) {
    return this.#move(() => ({ position }), undoable).catch((error) => {
      this.#text.value = position;
      fill(this.#problem, explain(error)).hidden = false;
      requestAnimationFrame(() => this.#problem.scrollIntoView({ block: "nearest" }));
    });
  }

  #setUpCard() {
    const others = lobby.games.filter(({ name }) => name !== this.#variant.game);
    const offered = [this.#variant, ...others.map(({ standard }) => standard)];
    const rules = () => chooseRules(offered, (variant) => this.#adopt(variant));
    return html(
      "section",
      { class: "card stack" },
      this.#fields,
      pageForm(
        "coach-text",
        () => void this.paste(this.#text.value),
        html("label", { for: this.#text.id }, t("coach.web.text")),
        this.#text,
        html("button", { class: "button", type: "submit" }, t("coach.web.show")),
      ),
      this.#problem,
      actionButton({ label: variantName(this.#variant), icon: "sliders", run: rules }),
    );
  }

  #waysOut() {
    const link = t("coach.web.link");
    const run = async () => (await this.#upToDate()) && copy(link, location.href);
    return html(
      "div",
      { class: "menu" },
      this.#playOn,
      actionButton({ label: link, icon: "link", run }),
    );
  }

  /** Shows any typed position, after the edits on their way. Answers whether it was taken. */
  async #upToDate() {
    const typed = this.#text.value;
    const untouched = typed === this.#analysis.position;
    await (untouched ? this.#changes.settled : this.paste(typed));
    return (untouched || this.#problem.hidden) && !this.#signal.aborted;
  }

  /**
   * @param {() => Question} question Put only once the earlier changes have been made.
   * @param {boolean} [undoable]
   */
  #move(question, undoable = true) {
    return this.#changes.run(async () => {
      const before = this.#analysis.position;
      this.#analysis = await analyse(this.#variant, question(), this.#signal);
      this.#signal.throwIfAborted();
      if (undoable && before !== this.#analysis.position) this.#earlier.add(this.#variant, before);
      this.#earlier.keepAt(analysisAddress(this.#variant, this.#analysis.position, this.#lineUp));
      this.#draw();
    });
  }

  /**
   * @param {string} target
   * @param {string} value
   */
  #edit(target, value) {
    const question = () => ({ position: this.#analysis.position, edit: [target, value] });
    this.#move(question).catch((error) => {
      report(error);
      this.#draw();
    });
  }

  async #back() {
    await this.#changes.settled;
    const last = this.#signal.aborted ? null : this.#earlier.take(this.#variant);
    if (!last) return;
    if (last.otherRules) await this.#reopen(last.variant, last.position);
    else await this.#move(() => ({ position: last.position }), false);
  }

  /**
   * @param {Pick<Variant, "game" | "changes">} variant
   * @param {string} [position]
   */
  #reopen(variant, position) {
    this.#earlier.keepAt(
      analysisAddress({ ...variant, dice: this.#variant.dice }, position, this.#lineUp),
    );
    return showPage();
  }

  #draw() {
    const [analysis, players] = [this.#analysis, this.#players];
    const figures = analysis.seats.map((figure) => figureText(figure, analysis));
    const refresh = () => this.#move(() => ({ position: this.#analysis.position }));
    const followed = this.#values.contains(document.activeElement);
    this.#drawStage();
    this.#undo.disabled = this.#earlier.empty;
    this.#playOn.disabled = Boolean(analysis.winner);
    this.#text.value = analysis.position;
    this.#problem.hidden = true;
    fill(this.#legend, standings(players, figures), basisTag(analysis));
    refill(
      this.#fields,
      fieldSelects(analysis, players, (name, value) => this.#edit(name, value)),
    );
    fill(
      this.#values,
      lineList(analysis, players, (position) => this.#move(() => ({ position }))),
      analysis.winner &&
        html("h2", {}, t("result.won", { who: say(players[analysis.winner - 1].title) })),
      basisNote(analysis, this.#variant, refresh),
    );
    if (followed) this.#values.focus({ preventScroll: true });
  }

  #drawStage() {
    const [analysis, players, chosen] = [this.#analysis, this.#players, this.#chosen];
    const { rules } = this.#variant;
    const tower = towerName(chosen, players);
    const marks = { [chosen]: { label: t("coach.web.chosen"), chosen: true } };
    this.#stage.draw({ ...analysis, rules, players }, { marks });
    this.#stage.tell(t("coach.web.editing", { tower }));
    starPlaces(this.#stage.board, analysis.advice?.command);
  }

  /**
   * The position stays if the new rules allow it.
   * @param {Variant} variant
   */
  async #adopt(variant) {
    await this.#changes.settled;
    const { position } = this.#analysis;
    // A server that is still learning the rules will judge the position later.
    const kept = await analyse(variant, { position }, this.#signal).catch((error) =>
      isOutage(error) ? { position } : analyse(variant, {}, this.#signal).then(() => null),
    );
    if (this.#signal.aborted) return;
    this.#earlier.add(this.#variant, position);
    await this.#reopen(variant, kept?.position);
    if (!kept) toast(t("coach.web.position_dropped"));
  }

  async #play() {
    if (!(await this.#upToDate()) || this.#analysis.winner) return;
    const { game, rules } = this.#variant;
    const { position: start, seat } = this.#analysis;
    // A position that came from no game has no dice of its own.
    const dice = this.#lineUp.seats ? this.#variant.dice : undefined;
    chooseSeats({ game, rules, start, dice }, seatsToPlayOn(this.#players, seat), seat);
  }
}
