// A rule's before-and-after picture, drawn with the table's own towers and dice.

import { banner } from "../../art/heraldry.js";
import { icon } from "../../art/icons.js";
import { html } from "../../dom.js";
import { faceOf } from "../../games/index.js";
import { defined, letterOf, seatOf } from "../../games/shared.js";
import { message, say, t } from "../../words.js";

/**
 * @param {string} game
 * @param {RuleExample} example
 */
export function exampleFigure(game, example) {
  const { rules, before, after, winner } = example;
  const face = faceOf(game);
  /** @type {Scene["players"]} */
  const players = before.board.burghs.map((_, at) => ({
    title: message(`burgh.${at + 1}`),
    burgh: at + 1,
  }));

  /**
   * @param {Frame} frame
   * @param {string} name
   */
  function place(frame, name) {
    const seat = seatOf(name);
    const shown = defined(
      face.places(frame.board.burghs[seat - 1]).find((one) => one.place === name),
    );
    const holds = face.describePlace(shown, rules);
    const who = say(players[seat - 1].title);
    return html(
      "div",
      { role: "img", "aria-label": t("web.place", { who, letter: letterOf(name), holds }) },
      face.drawPlace(shown, rules, seat, {}),
      banner(seat),
    );
  }

  /**
   * @param {Frame} frame
   * @param {string} label
   */
  function side(frame, label) {
    const places = example.focus.map((name) => place(frame, name));
    const towers = html("div", { class: "example-places" }, places);
    return html("div", { class: "example-side" }, html("span", {}, label), towers);
  }

  const sides =
    before.position === after.position
      ? [side(before, "")]
      : [side(before, t("rulebook.before")), icon("arrow"), side(after, t("rulebook.after"))];
  const dice = example.throws.map((frame) => face.exhibit({ ...frame, rules, players }, {}));
  const story = example.story.map((message) => say(message, players));
  if (winner) story.push(t("learn.winner", { who: players[winner - 1].title }));
  return html(
    "figure",
    { class: "example" },
    html("div", { class: "example-sky" }, sides),
    dice.length > 0 && html("div", { class: "example-dice" }, dice),
    html("figcaption", {}, story.join(" ")),
  );
}
