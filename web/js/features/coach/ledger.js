// Luck against skill: how each player's chance went from the start to the result.

import { banner } from "../../art/heraldry.js";
import { html } from "../../dom.js";
import { showPage } from "../../router.js";
import { sharingCredit } from "../../table/credit.js";
import { decimal, percent, say, t } from "../../words.js";
import { basisNote, basisTag, chanceText, points } from "./figures.js";

const ALWAYS = ["luck", "rivals_luck", "errors", "rivals_errors"];
const SOMETIMES = ["stopping", "unexplained"];
const VISIBLE = 0.0005;

/**
 * @param {CoachReview} review
 * @param {View} view
 */
export function ledgerCard(review, view) {
  const players = sharingCredit(view.players, review.stand_ins);
  const gap = percent(Math.ceil(review.spread * 1000) / 1000, 1);
  return html(
    "section",
    { class: "card stack" },
    html("h2", {}, t("coach.ledger"), " ", basisTag(review)),
    review.ledger_too_rough
      ? html("p", {}, t("coach.too_rough.ledger"))
      : [html("div", {}, verdicts(review, players)), ...ledgerTable(review, players)],
    basisNote(review, view, showPage),
    review.basis === "bounds" && html("small", {}, t("coach.spread", { gap })),
  );
}

/**
 * @param {CoachReview} review
 * @param {NamedPlayer[]} players
 */
function ledgerTable(review, players) {
  const { seats, result, steps, likely_errors: errors } = review;
  /**
   * @param {string} name
   * @param {(ledger: Record<string, number>, index: number) => HTMLElement} cell
   */
  function row(name, cell) {
    const heading = html("th", { scope: "row" }, t(`coach.ledger.${name}`));
    return html("tr", { "data-entry": name }, heading, seats.map(cell));
  }
  /** @param {number} change */
  const changeCell = (change) =>
    html("td", { "data-sign": Math.abs(change) >= VISIBLE && Math.sign(change) }, points(change));
  /**
   * In a narrow column the likely error goes beneath its figure, but the “≈” stays with it.
   * @param {number} chance
   * @param {number | null} error
   */
  const chanceCell = (chance, error) =>
    html(
      "td",
      { "data-estimate": error !== null },
      chanceText(chance, review, error).replace("≈ ", "≈\u00a0"),
    );

  const others = SOMETIMES.filter((name) => seats.some((seat) => Math.abs(seat[name]) >= VISIBLE));
  const heads = players.map(({ burgh, title }) =>
    html("th", { scope: "col" }, banner(burgh), html("bdi", { class: "one-line" }, say(title))),
  );
  const body = html(
    "tbody",
    {},
    row("start", ({ start }, index) => chanceCell(start, errors[0][index])),
    [...ALWAYS, ...others].map((name) => row(name, (ledger) => changeCell(ledger[name]))),
    result
      ? row("end", ({ end }) => html("td", {}, percent(end, 1)))
      : row("now", ({ end }, index) => chanceCell(end, errors[steps][index])),
  );
  const table = html("table", {}, html("thead", {}, html("tr", {}, html("td"), heads)), body);
  const scroller = { class: "coach-ledger", role: "group", tabindex: 0 };
  const drifting = others.includes("unexplained") && t("coach.ledger.unexplained.help");
  return [
    html("div", { ...scroller, "aria-label": t("coach.ledger") }, table),
    html("small", {}, t("coach.ledger.help"), " ", drifting),
  ];
}

/**
 * The table in a sentence for each player.
 * @param {CoachReview} review
 * @param {NamedPlayer[]} players
 */
function verdicts({ seats }, players) {
  return seats.map(({ luck, rivals_luck: theirs, errors, decisions }, index) => {
    const dice = luck + theirs;
    const sentence = t(dice < 0 ? "coach.web.unlucky" : "coach.web.lucky", {
      who: say(players[index].title),
      luck: decimal(Math.abs(dice) * 100),
      errors: decimal(Math.abs(errors) * 100),
      count: decisions,
    });
    return html("p", {}, sentence);
  });
}
