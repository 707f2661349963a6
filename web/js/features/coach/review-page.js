// A game's replay, with the coach's graph, its mistakes, and luck against skill.

import { fill, html } from "../../dom.js";
import { lobby } from "../../lobby.js";
import { showPage } from "../../router.js";
import { credited, sharingCredit } from "../../table/credit.js";
import { gameAt, gameTitle } from "../../table/earlier-games.js";
import { seatKind } from "../../table/open-table.js";
import { openFile, playOnFrom } from "../../table/records.js";
import { Replay } from "../../table/replay-page.js";
import { Session } from "../../table/session.js";
import { transport } from "../../transport/index.js";
import { iconButton } from "../../ui/buttons.js";
import { explain } from "../../ui/notify.js";
import { topBar } from "../../ui/sheet.js";
import { percent, say, t } from "../../words.js";
import { untilCoachHasLearnt } from "../solving/solve.js";
import { basisNote, basisTag, points, roundsToZero, standingsAt } from "./figures.js";
import { Graph } from "./graph.js";
import { ledgerTable, verdicts } from "./ledger.js";
import { starPlaces } from "./lines.js";
import { analyseAction } from "./links.js";
import { MistakeList } from "./mistake-list.js";

/** @param {Visit} visit */
export async function reviewPage({ parts: [id], query, signal }) {
  const session = await Session.open(id, signal);
  const view = withBots(await gameAt(session, query), query);
  const tools = html("div", { class: "tools" });
  const waiting = html(
    "div",
    { class: "card coach-notice", role: "status" },
    t("coach.web.thinking"),
  );
  const main = html("main", {}, waiting);

  // A long game takes a while, so the page comes first.
  async function load() {
    await untilCoachHasLearnt(view, signal, (notice) => fill(waiting, notice));
    fill(waiting, t("coach.web.thinking"));
    const review = await session.call("GET", `review?number=${view.number}`, { signal });
    const page = new ReviewPage(session, view, review, signal);
    await page.replay.resume();
    fill(tools, page.tools());
    fill(main, page.scene, page.findings());
  }
  load().catch((error) => fill(waiting, explain(error)));
  const bar = topBar(gameTitle(t("coach.web.review"), session, view), [tools], `/table/${id}`);
  return html("div", { class: "coach-page" }, bar, main);
}

/**
 * In an unfinished game people take the bots' seats, or the bots would play on in the review.
 * The address says whose seats those were.
 * @param {File} file
 */
export async function reviewFile(file) {
  const record = await transport.call("POST", "api/records", { body: file });
  /** @type {Pick<Player, "name" | "bot" | "stand_in" | "burgh">[]} */
  const players = record.players ?? [];
  if (record.result) return openFile({ record }, "/review");
  const bots = players.map(({ bot, stand_in }) => (stand_in ? null : bot));
  const seats = players.map(({ name, burgh }, index) => ({
    kind: "human",
    name: name ?? botName(bots[index]),
    burgh: burgh ?? index + 1,
  }));
  const levels = bots.map((bot) => (isLevel(bot) ? bot : ""));
  const page = levels.some(Boolean) ? `/review?bots=${levels}` : "/review";
  await openFile({ record, seats }, page);
}

/**
 * A record may name the perfect bot even where it is not on offer.
 * @param {string | null} bot
 */
function isLevel(bot) {
  return [...lobby.bots, "perfect"].includes(bot ?? "");
}

/** @param {string | null} bot */
function botName(bot) {
  return isLevel(bot) ? t(`rival.${bot}`) : (bot ?? null);
}

/**
 * Gives the bots back the seats that `reviewFile` took from them.
 * @param {View} view
 * @param {URLSearchParams} query
 * @returns {View}
 */
function withBots(view, query) {
  const bots = query.get("bots")?.split(",") ?? [];
  const players = view.players.map((player, index) =>
    isLevel(bots[index]) ? { ...player, bot: bots[index] } : player,
  );
  return { ...view, players };
}

class ReviewPage {
  #legend = html("p", { class: "coach-headline" });
  #remark = html("p", { class: "coach-remark", role: "status" });
  #retryHere = iconButton({
    label: t("coach.web.retry"),
    icon: "rematch",
    run: () => this.#retry(this.replay.step, this.#frame?.seat),
  });
  /** @type {HistoryFrame | null} */
  #frame = null;
  #session;
  #view;
  #review;
  #graph;
  /** The players are named as in a whole game's totals. */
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
    return [
      this.#retryHere,
      iconButton(analyseAction(this.#view, () => this.#frame?.position ?? "")),
    ];
  }

  findings() {
    const [review, players] = [this.#review, this.#players];
    const gap = percent(Math.ceil(review.spread * 1000) / 1000, 1);
    const mistakes = new MistakeList(review, this.#view, {
      show: (steps) => {
        this.replay.jump(steps);
        this.scene.scrollIntoView({ block: "nearest" });
      },
      retry: (steps, seat) => {
        this.replay.jump(steps);
        return this.#retry(steps, seat);
      },
    });
    return html(
      "div",
      { class: "coach-findings stack" },
      mistakes.element,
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
    );
  }

  /** @param {CoachMistake} mistake */
  #warning(mistake) {
    const move = say(mistake.played_label, this.#players);
    const better = t("coach.better", { move: say(mistake.better_label, this.#players) });
    return `${t("coach.web.next_came", { step: mistake.step, move })} ★ ${better}`;
  }

  /**
   * @param {number} step
   * @param {HistoryFrame} frame
   */
  #onShow(step, frame) {
    const [review, players] = [this.#review, this.#players];
    const coming = review.mistakes.find((mistake) => mistake.step === step + 1);
    this.#frame = frame;
    this.#retryHere.disabled = this.replay.won;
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
    return roundsToZero(gain) ? t("coach.web.lost_nothing") : t("coach.web.move_gave", params);
  }

  /**
   * Opens a new table, with new dice. Only in a game of bots alone does a person take the seat
   * to move.
   * @param {number} steps
   * @param {number} [seat]
   */
  #retry(steps, seat) {
    const botsAlone = this.#view.players.every((player) => seatKind(player) !== "human");
    this.replay.noteStep();
    return playOnFrom(this.#session, this.#view, steps, botsAlone ? seat : undefined);
  }
}
