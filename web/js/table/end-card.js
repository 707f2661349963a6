// The end of a game: a cup for the winner, a kind word for the loser, and the next head start.

import { banner } from "../art/heraldry.js";
import { icon } from "../art/icons.js";
import { cup, heart, stairs, sunburst } from "../art/prizes.js";
import { rivalFace, rivalName } from "../art/rivals.js";
import { changeDetector } from "../changes.js";
import { fill, html } from "../dom.js";
import { peopleAt } from "../players/results.js";
import { rewardsAt } from "../players/rewards.js";
import { shower } from "../ui/motion.js";
import { playSound } from "../ui/sound.js";
import { listed, say, t } from "../words.js";
import { strongestRival } from "./next-rival.js";

/** @typedef {"won" | "lost" | "drawn"} Outcome */

const FEWEST_STAIRS = 5;

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function endCard(session, signal) {
  const earned = rewardsAt(session, signal);
  const slot = html("div", { class: "ending" });
  const changed = changeDetector();
  let wasOver = Boolean(session.view.result);
  session.watch((view) => {
    const facts = view.result && [view.number, view.result, view.players];
    if (changed(facts))
      fill(slot, view.result && describe(view, peopleAt(view).length ? earned : null));
    if (view.result && !wasOver) celebrate(view);
    wasOver = Boolean(view.result);
  });
  return slot;
}

/**
 * How it went for the people at this device. Whoever only watches cheers the winner.
 * @param {View} view
 * @returns {Outcome}
 */
function outcomeOf({ winner, result, yours, players }) {
  if (!winner) return "drawn";
  const people = yours.filter((seat) => !players[seat - 1].bot || players[seat - 1].stand_in);
  return people.length && !people.some((seat) => result?.winners.includes(seat)) ? "lost" : "won";
}

/** @param {View} view */
function celebrate(view) {
  const { winner, players } = view;
  if (!winner || outcomeOf(view) !== "won") return playSound("good_game");
  playSound("win");
  shower(() => banner(players[winner - 1].burgh));
}

/**
 * @param {View} view
 * @param {Element | null} earned
 */
function describe(view, earned) {
  const outcome = outcomeOf(view);
  return html(
    "div",
    { class: "card end-card", "data-outcome": outcome, tabindex: 0 },
    html("div", { class: "podium" }, podium(view, outcome)),
    html("div", { class: "end-news" }, lastWord(view, outcome), headStartSlide(view)),
    html("div", { class: "earned" }, earned),
  );
}

/**
 * @param {View} view
 * @param {Outcome} outcome
 */
function podium({ winner, result, players, yours }, outcome) {
  if (!winner && players.length > 2) {
    const sharers = result?.winners.map((seat) => players[seat - 1]) ?? [];
    return (sharers.length ? sharers : players).map(({ burgh }) => banner(burgh));
  }
  const first = winner ? players[winner - 1] : null;
  const rival = strongestRival(players)?.bot;
  if (first && outcome === "won") {
    const figure = first.bot ? rivalFace(first.bot, "won") : cup(first.burgh);
    return [
      html("div", { class: "champion" }, sunburst(), figure),
      !first.bot && rival && rivalFace(rival, "lost"),
    ];
  }
  const level = first ? first.bot : rival;
  const own = players[(yours.find((seat) => !players[seat - 1].bot) ?? yours[0] ?? 1) - 1];
  const other = first ?? players.find((player) => player !== own) ?? own;
  return [
    banner(own.burgh),
    heart(),
    level ? rivalFace(level, first ? "won" : "calm") : banner(other.burgh),
  ];
}

/**
 * @param {View} view
 * @param {Outcome} outcome
 */
function lastWord({ winner, result, players }, outcome) {
  const first = winner ? players[winner - 1] : null;
  const level = outcome === "lost" ? first?.bot : !first?.bot && strongestRival(players)?.bot;
  if (!level) {
    const who = listed(result?.winners.map((seat) => say(players[seat - 1].title)) ?? []);
    const cheer = first && outcome === "won" && t("ending.cheer", { who });
    return html("p", { class: "last-word" }, cheer || t("ending.good_game"));
  }
  const words = outcome === "won" ? t("ending.rival_beaten") : t("ending.play_again");
  return html("p", { class: "last-word" }, words, html("small", {}, rivalName(level)));
}

/** @param {View} view */
function headStartSlide({ players, keep_it_even }) {
  if (!keep_it_even) return null;
  const ahead = players
    .filter((player) => player.next_head_start)
    .map((player) => t("head_start.of", { name: player.owner, count: player.next_head_start }));
  const sentence = t("head_start.next", { ahead: ahead.length ? ahead : t("head_start.nobody") });

  /** @type {Map<string, Player[]>} */
  const alike = new Map();
  for (const player of players.filter((one) => one.head_start || one.next_head_start)) {
    const key = `${player.head_start} ${player.next_head_start}`;
    alike.set(key, [...(alike.get(key) ?? []), player]);
  }
  return html(
    "div",
    { class: "head-start-slide" },
    html("div", { class: "slides", "aria-hidden": "true" }, [...alike.values()].map(slide)),
    // A list of names would take the room that the towers need.
    html("small", { class: ahead.length > 1 && "unseen" }, sentence),
  );
}

/** @param {Player[]} players Their head starts slide alike. */
function slide(players) {
  const [{ head_start: now, next_head_start: next }] = players;
  const steps = Math.max(FEWEST_STAIRS, now, next);
  const change = html(
    "span",
    { class: "slide" },
    now === next ? [] : [stairs(now, steps), html("b", {}, now), icon("arrow")],
    stairs(next, steps),
    html("b", {}, next),
  );
  return html(
    "div",
    {},
    players.map(({ burgh }) => banner(burgh)),
    change,
  );
}
