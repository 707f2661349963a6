// A six has many moves: the player picks the kind, then the towers, and sees a preview.

import { movePicture } from "../../art/heraldry.js";
import { icon } from "../../art/icons.js";
import { html } from "../../dom.js";
import { button } from "../../ui/buttons.js";
import { confirmed } from "../../ui/dialog.js";
import { t } from "../../words.js";
import { labelOf, partsOf, present, refusalAt } from "../shared.js";

/**
 * @param {Turn<ThreeTowers>} turn
 * @returns {Controls}
 */
export function sixControls(turn) {
  const { view, draft } = turn;
  const verbs = [...new Set(view.moves.map((move) => partsOf(move).verb))];
  /** @type {string | undefined} */
  const verb = draft.verb ?? ["raze", "build"].find((obvious) => verbs.includes(obvious));
  /** @type {string[]} */
  const picked = draft.picked ?? [];
  const candidates = view.moves.filter((move) => {
    const parts = partsOf(move);
    return parts.verb === verb && picked.every((place) => parts.places.includes(place));
  });
  const whole = candidates.find((move) => partsOf(move).places.length === picked.length);
  if (whole) return previewing(turn, whole);

  /** @type {Marks} */
  const marks = {};
  for (const move of candidates) {
    const { places } = partsOf(move);
    const decisive = places.length === picked.length + 1;
    const label = decisive ? labelOf(view, move) : t("web.verb.swap");
    const ghost = verb === "build" ? present(view.board.hand) : undefined;
    for (const place of places) marks[place] = { label, ghost, chosen: picked.includes(place) };
  }
  return {
    prompt: t(`web.prompt.six.${picked.length ? "swap_with" : (verb ?? "any")}`),
    actions: [
      html(
        "div",
        { class: "kinds" },
        verbs.map((kind) => kindButton(turn, kind, verb)),
      ),
    ],
    marks,
    pick(place) {
      if (picked.includes(place)) return turn.revise({ picked: [] });
      if (marks[place]) return turn.revise({ verb, picked: [...picked, place] });
      const refusal = verb === "build" || !verb ? refusalAt(view, place) : undefined;
      return refusal ?? t(verb ? "web.six.not_there" : "web.prompt.six.any");
    },
  };
}

/**
 * @param {Turn<ThreeTowers>} turn
 * @param {string} verb
 * @param {string | undefined} chosen
 */
function kindButton(turn, verb, chosen) {
  const moves = turn.view.moves.filter((move) => partsOf(move).verb === verb);
  const immediate = moves[0] === verb;
  const attributes = {
    class: "picture-button",
    "data-key": verb,
    "data-verb": verb,
    "data-next": chosen === undefined,
    "aria-pressed": immediate ? null : String(verb === chosen),
    title: t(`web.verb.${verb}.help`),
  };
  function choose() {
    if (immediate) return play(turn, verb);
    return turn.revise({ verb, picked: moves.length === 1 ? partsOf(moves[0]).places : [] });
  }
  return button(attributes, choose, movePicture(verb), html("span", {}, t(`web.verb.${verb}`)));
}

/**
 * @param {Turn<ThreeTowers>} turn
 * @param {string} move
 * @returns {Controls}
 */
function previewing(turn, move) {
  const { view, revise } = turn;
  const label = labelOf(view, move);
  /** @type {Marks} */
  const marks = {};
  for (const preview of present(view.choices.previews)[move]) {
    marks[preview.place] = { label, preview, chosen: true };
  }
  const goBack = () => revise({ picked: [] });
  const { verb } = partsOf(move);
  return {
    prompt: t("web.prompt.preview", { move: label }),
    actions: [
      button({ "data-back": true }, goBack, icon("back"), html("span", {}, t("web.back"))),
      button(
        {
          class: "button primary large",
          "data-next": true,
          "data-confirm": true,
          "data-move": move,
        },
        () => play(turn, move),
        movePicture(verb),
        html("span", {}, t(`web.verb.${verb}`)),
      ),
    ],
    marks,
    pick: (place) => void (marks[place] ? play(turn, move) : goBack()),
  };
}

/**
 * @param {Turn<ThreeTowers>} turn
 * @param {string} move
 */
async function play({ view, send }, move) {
  const wastesRaze = !move.startsWith("raze") && view.moves.some((one) => one.startsWith("raze"));
  const warning = t("web.waste.question", { six: Number(view.rules.sides) });
  if (!wastesRaze || (await confirmed(t("web.waste"), warning))) await send(move);
}
