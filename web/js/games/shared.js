// Pieces that both games' drawings and controls use.

import { dieDrawing } from "../art/dice.js";
import { html, spokenAs, svg } from "../dom.js";
import { button, iconButton } from "../ui/controls.js";
import { say, t } from "../words.js";

/**
 * Tells the type checker that an optional field is set, as it is in the caller's phase.
 * @template T
 * @param {T | null | undefined} fact
 */
export function defined(fact) {
  if (fact === null || fact === undefined)
    throw new TypeError("The view lacks a fact of this phase.");
  return fact;
}

/** @param {string} place Such as `2b`. */
export function letterOf(place) {
  return place.slice(-1).toUpperCase();
}

/** @param {string} place */
export function seatOf(place) {
  return Number(place.slice(0, -1));
}

/** @param {string} move Such as `swap 1a 2b`. */
export function partsOf(move) {
  const [verb, ...places] = move.split(" ");
  return { verb, places };
}

/**
 * @param {string} place
 * @param {Pick<Player, "title">[]} players
 */
export function towerName(place, players) {
  return t("tower_of", { who: players[seatOf(place) - 1].title, letter: letterOf(place) });
}

/**
 * @param {ActingView} view
 * @param {string} move
 */
export function labelOf(view, move) {
  return say(view.choices.labels[move], view.players);
}

/**
 * @param {ActingView} view
 * @param {string} place
 */
export function refusalAt(view, place) {
  return view.choices.refusals?.[place];
}

/**
 * The stone that a plot or tower stands on, with its letter.
 * @param {string} place
 * @param {number} width
 * @param {number} y
 */
export function plinth(place, width, y) {
  return svg(
    "g",
    {},
    svg("path", { class: "stone shaded", d: `M3 ${y}H${width - 3}l2 17H1z` }),
    svg("text", { class: "letter", x: width / 2, y: y + 9 }, letterOf(place)),
  );
}

/**
 * @param {Turn} turn
 * @param {number} sides
 */
export function rollButton({ send }, sides) {
  const attributes = { class: "button primary large", "data-next": true, "data-move": "roll" };
  const die = dieDrawing({ face: Math.min(5, sides) }, sides);
  return button(attributes, () => send("roll"), die, html("span", {}, t("web.roll")));
}

/**
 * Takes back the latest part of a choice that is being put together.
 * @param {() => unknown} run
 * @param {Attributes} attributes
 */
export function takeBackButton(run, attributes) {
  return iconButton({ label: t("web.take_back"), icon: "back", run }, attributes);
}

/**
 * One face of a real die, for the player to say that it came up.
 * @param {import("../art/dice.js").DieLook} die
 * @param {number} sides
 * @param {() => unknown} choose
 * @param {boolean} repeats Whether several dice are entered in a row.
 */
export function faceButton(die, sides, choose, repeats) {
  return button(
    {
      class: "face-button",
      "data-key": `face:${die.face}`,
      "data-next": true,
      "data-repeats": repeats,
    },
    choose,
    spokenAs(t("web.face", { face: die.face ?? 0 }), dieDrawing(die, sides)),
  );
}
