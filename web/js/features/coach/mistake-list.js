// A review's mistakes: first the worst of whoever is reading, and then the rest, folded away.

import { banner } from "../../art/heraldry.js";
import { html } from "../../dom.js";
import { credited } from "../../table/credit.js";
import { seatKind } from "../../table/open-table.js";
import { actionButton, folded } from "../../ui/controls.js";
import { say, t } from "../../words.js";
import { chanceText } from "./figures.js";

const WORST = 3;

/**
 * Both actions get the number of steps that came before the mistake.
 * @param {CoachReview} review
 * @param {View} view
 * @param {{ show: (steps: number) => void, retry: (steps: number, seat: number) => unknown }} actions
 */
export function mistakeList(review, view, { show, retry }) {
  const seats = view.players.map((_, index) => index + 1);
  const people = seats.filter((seat) => seatKind(view.players[seat - 1]) === "human");
  // In a game of bots alone, the reader may take any seat.
  const playable = people.length ? people : seats;
  const own = people.filter((seat) => view.yours.includes(seat));
  const readers = own.length ? own : playable;

  /** @param {CoachMistake[]} mistakes */
  const list = (mistakes) => html("ol", { class: "plain-list coach-mistakes" }, mistakes.map(item));

  /** @param {CoachMistake} mistake */
  function item(mistake) {
    const { seat } = mistake;
    // The board counts the steps that have been made, and shows a mistake before it is.
    const step = mistake.step - 1;
    const again = { label: t("coach.web.retry"), icon: "rematch", run: () => retry(step, seat) };
    const buttons = [
      actionButton({ label: t("coach.web.show"), run: () => show(step) }),
      playable.includes(seat) && actionButton(again),
    ];
    return html("li", {}, describe(mistake, review, view), html("div", { class: "row" }, buttons));
  }

  const worst = readers.map((seat) => worstOf(seat, review));
  const others = review.mistakes.filter((mistake) => !worst.flat().includes(mistake));
  const sections = readers.flatMap((seat, index) => {
    const who = credited(view.players)[seat - 1].title;
    return [
      html("h2", {}, t(own.length === 1 ? "coach.mistakes.yours" : "coach.mistakes.of", { who })),
      worst[index].length ? list(worst[index]) : html("p", {}, t("coach.web.no_mistakes")),
    ];
  });
  const rest = folded(t("coach.mistakes.others", { count: others.length }), list(others));
  return html("section", { class: "card stack" }, sections, others.length > 0 && rest);
}

/**
 * @param {number} seat
 * @param {CoachReview} review
 */
function worstOf(seat, review) {
  return review.mistakes
    .filter((mistake) => mistake.seat === seat && !byStandIn(mistake, review))
    .sort((one, other) => other.cost - one.cost)
    .slice(0, WORST);
}

/**
 * @param {CoachMistake} mistake
 * @param {CoachReview} review
 */
function byStandIn({ seat, step }, { stand_ins: spans }) {
  return spans.some((span) => span.seat === seat && span.from_step <= step && step <= span.to_step);
}

/**
 * @param {CoachMistake} mistake
 * @param {CoachReview} review
 * @param {View} view
 */
function describe(mistake, review, view) {
  const { seat, step, mark, cost, likely_error: error, why } = mistake;
  const players = credited(view.players, { seat, stand_in: byStandIn(mistake, review) });
  const { burgh, title } = players[seat - 1];
  const better = t("coach.better", { move: say(mistake.better_label, players) });
  return [
    html(
      "h3",
      { class: "coach-headline" },
      banner(burgh),
      html("bdi", {}, t("coach.web.mistake", { who: title, step })),
      html("span", { class: "coach-mark", "data-mark": mark }, t(`coach.mark.${mark}`)),
      !review.too_rough &&
        html("small", {}, t("coach.web.cost", { cost: chanceText(cost, review, error) })),
    ),
    html("p", {}, t("coach.played", { move: say(mistake.played_label, players) })),
    html("p", {}, html("strong", {}, better), " ", say(why, players)),
  ];
}
