// A review's mistakes: first the worst of whoever is reading, and then the rest, folded away.

import { banner } from "../../art/heraldry.js";
import { html } from "../../dom.js";
import { credited } from "../../table/credit.js";
import { seatKind } from "../../table/open-table.js";
import { actionButton } from "../../ui/buttons.js";
import { say, t } from "../../words.js";
import { hedged } from "./figures.js";

const WORST = 3;

export class MistakeList {
  #review;
  #view;
  #actions;
  /** The seats of people. In a game of bots alone, the reader may take any. */
  #playable;

  /**
   * Both actions get the number of steps that came before the mistake.
   * @param {CoachReview} review
   * @param {View} view
   * @param {{ show: (steps: number) => void, retry: (steps: number, seat: number) => unknown }} actions
   */
  constructor(review, view, actions) {
    this.#review = review;
    this.#view = view;
    this.#actions = actions;
    const seats = view.players.map((_, index) => index + 1);
    const people = seats.filter((seat) => seatKind(view.players[seat - 1]) === "human");
    this.#playable = people.length ? people : seats;
    const own = people.filter((seat) => view.yours.includes(seat));
    const readers = own.length ? own : this.#playable;

    const worst = readers.map((seat) => this.#worstOf(seat));
    const others = review.mistakes.filter((mistake) => !worst.flat().includes(mistake));
    const summary = html("summary", {}, t("coach.mistakes.others", { count: others.length }));
    this.element = html(
      "section",
      { class: "card stack" },
      readers.flatMap((seat, index) => [
        html("h2", {}, own.length === 1 ? t("coach.mistakes.yours") : this.#heading(seat)),
        worst[index].length ? this.#list(worst[index]) : html("p", {}, t("coach.web.no_mistakes")),
      ]),
      others.length > 0 && html("details", {}, summary, this.#list(others)),
    );
  }

  /** @param {number} seat */
  #heading(seat) {
    return t("coach.mistakes.of", { who: say(credited(this.#view.players)[seat - 1].title) });
  }

  /** @param {number} seat */
  #worstOf(seat) {
    return this.#review.mistakes
      .filter((mistake) => mistake.seat === seat && !this.#byStandIn(mistake))
      .sort((one, other) => other.cost - one.cost)
      .slice(0, WORST);
  }

  /** @param {CoachMistake} mistake */
  #byStandIn({ seat, step }) {
    return this.#review.stand_ins.some(
      (span) => span.seat === seat && span.from_step <= step && step <= span.to_step,
    );
  }

  /** @param {CoachMistake[]} mistakes */
  #list(mistakes) {
    const items = mistakes.map((mistake) => this.#item(mistake));
    return html("ol", { class: "coach-mistakes" }, items);
  }

  /** @param {CoachMistake} mistake */
  #item(mistake) {
    const { seat, mark, cost, likely_error: error, why } = mistake;
    const players = credited(this.#view.players, { seat, stand_in: this.#byStandIn(mistake) });
    const { burgh, title } = players[seat - 1];
    // The board counts the steps that have been made, and shows a mistake before it is.
    const step = mistake.step - 1;
    const when = t("coach.web.mistake", { who: say(title), step: mistake.step });
    const better = t("coach.better", { move: say(mistake.better_label, players) });
    const retry = () => this.#actions.retry(step, seat);
    return html(
      "li",
      {},
      html(
        "h3",
        { class: "coach-headline" },
        banner(burgh),
        html("bdi", {}, when),
        html("span", { class: "coach-mark", "data-mark": mark }, t(`coach.mark.${mark}`)),
        !this.#review.too_rough &&
          html("small", {}, t("coach.web.cost", { cost: hedged(cost, this.#review, error) })),
      ),
      html("p", {}, t("coach.played", { move: say(mistake.played_label, players) })),
      html("p", {}, html("strong", {}, better), " ", say(why, players)),
      html(
        "div",
        { class: "row" },
        actionButton({ label: t("coach.web.show"), run: () => this.#actions.show(step) }),
        this.#playable.includes(seat) &&
          actionButton({ label: t("coach.web.retry"), icon: "rematch", run: retry }),
      ),
    );
  }
}
