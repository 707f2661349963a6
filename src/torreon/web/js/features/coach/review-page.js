// A game's replay, with the coach's graph, its mistakes, and luck against skill.

import { banner } from "../../art/heraldry.js";
import { fill, html } from "../../dom.js";
import { lobby } from "../../lobby.js";
import { showPage } from "../../router.js";
import { credited, sharingCredit } from "../../table/credit.js";
import { gameAt, gameTitle } from "../../table/earlier-games.js";
import { openFile, playOnFrom } from "../../table/records.js";
import { Replay } from "../../table/replay-page.js";
import { Session } from "../../table/session.js";
import { transport } from "../../transport/index.js";
import { actionButton, iconButton } from "../../ui/buttons.js";
import { explain } from "../../ui/notify.js";
import { topBar } from "../../ui/sheet.js";
import { percent, say, t } from "../../words.js";
import { basisNote, basisTag, hedged, points, standingsAt } from "./figures.js";
import { Graph } from "./graph.js";
import { ledgerTable, verdicts } from "./ledger.js";
import { starPlaces } from "./lines.js";
import { analyseAction } from "./links.js";

/** @param {Visit} visit */
export async function reviewPage({ parts: [id], query, signal }) {
  const session = await Session.open(id, signal);
  const view = await gameAt(session, query);
  const tools = html("div", { class: "tools" });
  const waiting = html(
    "p",
    { class: "card coach-notice", role: "status" },
    t("coach.web.thinking"),
  );
  const main = html("main", {}, waiting);

  // A long game takes a while, so the page comes first.
  async function load() {
    const review = await session.call("GET", `review?number=${view.number}`, { signal });
    const page = new ReviewPage(session, view, review, signal);
    await page.replay.seek(0);
    fill(tools, page.tools());
    fill(main, page.scene, page.findings());
  }
  load().catch((error) => fill(waiting, explain(error)));
  const bar = topBar(gameTitle(t("coach.web.review"), session, view), [tools], `/table/${id}`);
  return html("div", { class: "coach-page" }, bar, main);
}

/**
 * In an unfinished game people take the bots' seats, lest the bots play on during the review.
 * @param {File} file
 */
export async function reviewFile(file) {
  const record = await transport.call("POST", "api/records", { body: file });
  /** @type {Pick<Player, "name" | "bot" | "stand_in">[]} */
  const players = record.players ?? [];
  const names = players.map(({ name, bot, stand_in }) => name ?? (stand_in ? null : botName(bot)));
  const seating = record.result ? {} : { names, seats: players.map(() => "human") };
  await openFile({ record, ...seating }, "/review");
}

/** @param {string | null} bot */
function botName(bot) {
  return bot && lobby.bots.includes(bot) ? t(`bot.${bot}`) : bot;
}

class ReviewPage {
  #legend = html("p", { class: "coach-headline" });
  #remark = html("p", { class: "coach-remark", role: "status" });
  /** @type {HistoryFrame | null} */
  #frame = null;
  #session;
  #view;
  #review;
  #graph;
  /** As totals name them. */
  #players;

  /**
   * @param {Session} session
   * @param {View} view
   * @param {CoachReview} review
   * @param {AbortSignal} signal
   */
  constructor(session, view, review, signal) {
    this.#session = session;
    this.#review = review;
    this.#view = { ...view, steps: review.steps };
    this.#players = sharingCredit(view.players, review.stand_ins);
    this.replay = new Replay(session, signal, {
      view: this.#view,
      onShow: (step, frame) => this.#onShow(step, frame),
    });
    this.#graph = new Graph(review, this.#players, (step) => this.replay.jump(step));
    const chart = html(
      "div",
      { class: "coach-chart" },
      this.#legend,
      review.too_rough ? html("p", {}, t("coach.too_rough")) : this.#graph.element,
      this.#remark,
    );
    this.scene = html("div", { class: "coach-scene" }, this.replay.stage.element, chart);
  }

  tools() {
    const retry = () => this.#retry(this.replay.step, this.#frame?.seat);
    return [
      iconButton({ label: t("coach.web.retry"), icon: "rematch", run: retry }),
      iconButton(analyseAction(this.#view, () => this.#frame?.position ?? "")),
    ];
  }

  findings() {
    const [review, players] = [this.#review, this.#players];
    const gap = percent(Math.ceil(review.spread * 1000) / 1000, 1);
    const mistakes = review.mistakes.map((mistake) => this.#mistake(mistake));
    return html(
      "div",
      { class: "coach-findings stack" },
      html(
        "section",
        { class: "card stack" },
        html("h2", {}, t("coach.ledger"), " ", basisTag(review)),
        review.ledger_too_rough
          ? html("p", {}, t("coach.too_rough.ledger"))
          : [html("div", {}, verdicts(review, players)), ...ledgerTable(review, players)],
        basisNote(review, this.#view, showPage),
        review.basis === "bounds" && html("small", {}, t("coach.spread", { gap })),
      ),
      html(
        "section",
        { class: "card stack" },
        html("h2", {}, t("coach.mistakes")),
        mistakes.length
          ? html("ol", { class: "coach-mistakes" }, mistakes)
          : html("p", {}, t("coach.web.no_mistakes")),
      ),
    );
  }

  /** @param {CoachMistake} mistake */
  #mistake(mistake) {
    const { step, seat, mark, cost, likely_error: error, why } = mistake;
    const stand_in = this.#review.stand_ins.some(
      (span) => span.seat === seat && span.from_step <= step && step <= span.to_step,
    );
    const players = credited(this.#view.players, { seat, stand_in });
    const { burgh, title } = players[seat - 1];
    const show = () => {
      this.replay.jump(step - 1);
      this.scene.scrollIntoView({ block: "nearest" });
    };
    const retry = () => this.#retry(step - 1, seat);
    return html(
      "li",
      {},
      html(
        "h3",
        { class: "coach-headline" },
        banner(burgh),
        html("bdi", {}, t("coach.web.at_step", { who: say(title), step })),
        html("span", { class: "coach-mark", "data-mark": mark }, t(`coach.mark.${mark}`)),
        html("small", {}, t("coach.web.cost", { cost: hedged(cost, this.#review, error) })),
      ),
      html("p", {}, t("coach.played", { move: say(mistake.played_label, players) })),
      html("p", {}, html("strong", {}, this.#better(mistake)), " ", say(why, players)),
      html(
        "div",
        { class: "row" },
        actionButton({ label: t("coach.web.show"), run: show }),
        actionButton({ label: t("coach.web.retry"), icon: "rematch", run: retry }),
      ),
    );
  }

  /** @param {CoachMistake} mistake */
  #better({ better_label: label }) {
    return t("coach.better", { move: say(label, this.#players) });
  }

  /** @param {CoachMistake} mistake */
  #warning(mistake) {
    const move = say(mistake.played_label, this.#players);
    return `${t("coach.web.next_came", { move })} ★ ${this.#better(mistake)}`;
  }

  /**
   * @param {number} step
   * @param {HistoryFrame} frame
   */
  #onShow(step, frame) {
    const [review, players] = [this.#review, this.#players];
    const coming = review.mistakes.find((mistake) => mistake.step === step + 1);
    this.#frame = frame;
    this.#graph.pointAt(step);
    starPlaces(this.replay.stage.board, coming?.better);
    fill(this.#legend, standingsAt(step, review, players));
    fill(this.#remark, coming ? this.#warning(coming) : this.#gain(step, frame));
  }

  /**
   * @param {number} step
   * @param {HistoryFrame} frame
   */
  #gain(step, { entry }) {
    if (this.#review.too_rough) return "";
    if (!entry) return t("coach.web.graph.help");
    const gain = this.#review.gains[step - 1];
    const { title } = credited(this.#view.players, entry)[entry.seat - 1];
    const params = { who: say(title), points: points(gain) };
    if (entry.throw) return t("coach.web.roll_gave", params);
    return params.points === points(0)
      ? t("coach.web.lost_nothing")
      : t("coach.web.move_gave", params);
  }

  /**
   * Opens a new table, with new dice, at which a person has the seat to move.
   * @param {number} steps
   * @param {number} [seat]
   */
  #retry(steps, seat) {
    return playOnFrom(this.#session, this.#view, steps, seat);
  }
}
