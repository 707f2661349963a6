// A game's replay, with the coach's graph, its mistakes, and luck against skill.

import { fill, html } from "../../dom.js";
import { lobby } from "../../lobby.js";
import { credited, sharingCredit } from "../../table/credit.js";
import { gameAt, gameTitle } from "../../table/earlier-games.js";
import { seatKind } from "../../table/open-table.js";
import { openFile, playOnFrom } from "../../table/records.js";
import { Replay } from "../../table/replay-page.js";
import { Session } from "../../table/session.js";
import { transport } from "../../transport/index.js";
import { iconButton } from "../../ui/controls.js";
import { explain } from "../../ui/notify.js";
import { topBar } from "../../ui/sheet.js";
import { say, t } from "../../words.js";
import { untilCoachHasLearnt } from "../solving/solve.js";
import { points, roundsToZero, standingsAt } from "./figures.js";
import { chanceGraph } from "./graph.js";
import { ledgerCard } from "./ledger.js";
import { starPlaces } from "./lines.js";
import { analyseAction } from "./links.js";
import { mistakeList } from "./mistake-list.js";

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
    const game = { ...view, steps: review.steps };
    const { replay, buttons, scene } = reviewScene(session, game, review, signal);
    await replay.resume();
    fill(tools, buttons);
    const mistakes = mistakeList(review, game, {
      show(steps) {
        replay.jump(steps);
        scene.scrollIntoView({ block: "nearest" });
      },
      retry(steps, seat) {
        replay.jump(steps);
        return retry(session, game, replay, seat);
      },
    });
    const findings = [mistakes, ledgerCard(review, game)];
    fill(main, scene, html("div", { class: "coach-findings stack" }, findings));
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

/**
 * The replay with the graph beneath it, and the buttons that act on the step that it shows.
 * @param {Session} session
 * @param {View} view
 * @param {CoachReview} review
 * @param {AbortSignal} signal
 */
function reviewScene(session, view, review, signal) {
  const players = sharingCredit(view.players, review.stand_ins);
  /** @type {HistoryFrame | undefined} */
  let shown;
  const legend = html("p", { class: "coach-headline" });
  const remark = html("p", { class: "coach-remark", role: "status" });
  const run = () => retry(session, view, replay, shown?.seat);
  const retryHere = iconButton({ label: t("coach.web.retry"), icon: "rematch", run });
  const graph = chanceGraph(review, players, (step) => replay.jump(step));
  /** @type {Replay} */
  const replay = new Replay(session, view, signal, (step, frame) => {
    const coming = review.mistakes.find((mistake) => mistake.step === step + 1);
    shown = frame;
    retryHere.disabled = replay.won;
    graph.pointAt(step);
    starPlaces(replay.stage.board, coming?.better);
    fill(legend, standingsAt(step, review, players));
    fill(remark, coming ? warning(coming, players) : gainText(frame, review, view));
  });
  const picture = review.too_rough ? html("p", {}, t("coach.too_rough")) : graph.element;
  const chart = html("div", { class: "coach-chart" }, legend, picture, remark);
  return {
    replay,
    buttons: [retryHere, iconButton(analyseAction(view, () => shown?.position ?? ""))],
    scene: html("div", { class: "coach-scene" }, replay.stage.element, chart),
  };
}

/**
 * @param {CoachMistake} mistake
 * @param {NamedPlayer[]} players
 */
function warning({ step, played_label, better_label }, players) {
  const better = t("coach.better", { move: say(better_label, players) });
  return `${t("coach.web.next_came", { step, move: say(played_label, players) })} ★ ${better}`;
}

/**
 * @param {HistoryFrame} frame
 * @param {CoachReview} review
 * @param {View} view
 */
function gainText({ entry }, review, { players }) {
  if (review.too_rough) return "";
  if (!entry) return t("coach.web.graph.help");
  const gain = review.gains[entry.number - 1];
  const params = { who: credited(players, entry)[entry.seat - 1].title, points: points(gain) };
  if (entry.throw) return t("coach.web.roll_gave", params);
  return roundsToZero(gain) ? t("coach.web.lost_nothing") : t("coach.web.move_gave", params);
}

/**
 * Plays on from the replay's step, with new dice.
 * @param {Session} session
 * @param {View} view
 * @param {Replay} replay
 * @param {number} [seat] A person takes this seat if the game was one of bots alone.
 */
function retry(session, view, replay, seat) {
  const botsAlone = view.players.every((player) => seatKind(player) !== "human");
  replay.noteStep();
  return playOnFrom(session, view, replay.step, botsAlone ? seat : undefined);
}
