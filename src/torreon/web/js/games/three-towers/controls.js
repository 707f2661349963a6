// Rolling, and building with a die that is not a six.

import { movePicture } from "../../art/heraldry.js";
import { html } from "../../dom.js";
import { button, chips } from "../../ui/buttons.js";
import { t } from "../../words.js";
import { faceButton, labelOf, partsOf, present, refusalAt, rollButton } from "../shared.js";
import { sixControls } from "./six.js";

/**
 * @param {Turn<ThreeTowers>} turn
 * @returns {Controls}
 */
export function controls(turn) {
  const { view } = turn;
  if (view.rolling && view.dice === "real") return enterFace(turn);
  if (view.rolling) {
    return { prompt: t("web.prompt.roll"), actions: [rollButton(turn, Number(view.rules.sides))] };
  }
  return present(view.board.hand).six ? sixControls(turn) : building(turn);
}

/**
 * @param {Turn<ThreeTowers>} turn
 * @returns {Controls}
 */
function building({ view, send }) {
  const hand = present(view.board.hand);
  /** @type {Marks} */
  const marks = {};
  for (const move of view.moves) {
    const [place] = partsOf(move).places;
    if (place) marks[place] = { label: labelOf(view, move), ghost: hand };
  }
  const pass = button(
    { "data-move": "pass" },
    () => send("pass"),
    movePicture("pass"),
    html("span", {}, labelOf(view, "pass")),
  );
  return {
    prompt: t("web.prompt.build", { value: hand.value }),
    actions: [view.moves.includes("pass") && pass],
    marks,
    pick(place) {
      if (!marks[place]) return refusalAt(view, place) ?? t("three-towers.refusal.not_yours");
      send(`build ${place}`);
    },
  };
}

/**
 * @param {Turn<ThreeTowers>} turn
 * @returns {Controls}
 */
function enterFace({ view, draft, send, revise }) {
  const dice = present(view.choices.faces);
  const colours = [...new Set(dice.map((die) => die.colour))];
  const colour = colours.length > 1 ? draft.colour : colours[0];
  const options = colours.map((value) => ({
    value,
    label: value === "plain" ? value : t(`three-towers.colour.${value}`),
  }));
  const faces = dice
    .filter((die) => die.colour === colour)
    .map((die) => faceButton(die, Number(view.rules.sides), () => send(`roll ${die.text}`)));
  return {
    prompt: t(colour ? "web.prompt.real_die" : "web.prompt.real_colour"),
    essential: !colour,
    actions: [
      colours.length > 1 && chips("colour", options, colour, (value) => revise({ colour: value })),
      ...faces,
    ],
  };
}
