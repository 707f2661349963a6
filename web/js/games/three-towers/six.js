// A six has many moves: the player picks a kind and towers, in either order, and sees a preview.

import { movePicture } from "../../art/heraldry.js";
import { html } from "../../dom.js";
import { button, iconButton } from "../../ui/controls.js";
import { message, t } from "../../words.js";
import { defined, labelOf, letterOf, partsOf, refusalAt } from "../shared.js";
import { play, previewing, riskOf } from "./confirming.js";

/** @type {ControlsFor<ThreeTowers>} */
export function sixControls(turn) {
  const { view, draft } = turn;
  /** @type {string[]} */
  const picked = draft.picked ?? [];
  if (picked.length && !draft.verb) return choosingFor(turn, picked[0]);
  /** @type {string | undefined} */
  const verb = draft.verb ?? obviousVerb(view);
  const candidates = movesOn(view, picked).filter((move) => partsOf(move).verb === verb);
  const whole = candidates.find((move) => partsOf(move).places.length === picked.length);
  if (whole) return previewing(turn, whole);

  /** @type {Marks} */
  const marks = {};
  const hopeful = candidates.some((move) => !riskOf(view, move));
  const freeing = draft.verb ? [] : candidates.filter((move) => move === view.choices.freeing);
  for (const move of freeing.length ? freeing : candidates) {
    const { places } = partsOf(move);
    const decisive = places.length === picked.length + 1;
    const label = decisive ? labelOf(view, move) : t(`web.verb.${verb}`);
    const ghost = verb === "build" ? defined(view.board.hand) : undefined;
    // A dead end does not glow, nor does a loss while there is hope, but a tap still reaches them.
    const dark = riskOf(view, move) === "dead_end" || (riskOf(view, move) && hopeful);
    for (const place of dark ? picked : places) {
      marks[place] = { label, ghost, chosen: picked.includes(place) };
    }
  }
  const kinds = verbsOf(view.moves).map((kind) => kindButton(turn, kind, [], verb));
  return {
    prompt: t(picked.length ? `web.prompt.six.${verb}_with` : `web.prompt.six.${verb ?? "any"}`),
    actions: [html("div", { class: "kinds" }, kinds)],
    marks,
    pick(place) {
      if (picked.includes(place)) return turn.revise({ picked: [] });
      const reached = candidates.some((move) => partsOf(move).places.includes(place));
      if (reached) return turn.revise({ verb, picked: [...picked, place] });
      return picked.length ? message("web.six.not_there") : startFrom(turn, place);
    },
  };
}

/**
 * The legal moves that touch all of these places.
 * @param {ActingView<ThreeTowers>} view
 * @param {string[]} places
 */
function movesOn(view, places) {
  return view.moves.filter((move) => places.every((one) => partsOf(move).places.includes(one)));
}

/** @param {string[]} moves */
function verbsOf(moves) {
  return [...new Set(moves.map((move) => partsOf(move).verb))];
}

/** @param {ActingView<ThreeTowers>} view */
function obviousVerb(view) {
  const verbs = verbsOf(view.moves.filter((move) => !riskOf(view, move)));
  const usual = view.choices.freeing ? ["raze", "swap", "build"] : ["raze", "build"];
  const obvious = view.board.last_chance ? ["raze", "steal", "blast"] : usual;
  return obvious.find((verb) => verbs.includes(verb));
}

/**
 * Takes a tap on a tower as the question of what the six can do to it.
 * @param {Turn<ThreeTowers>} turn
 * @param {string} place
 */
function startFrom({ view, revise }, place) {
  const verbs = verbsOf(movesOn(view, [place]));
  if (!verbs.length) return refusalAt(view, place);
  return revise({ verb: verbs.length === 1 ? verbs[0] : undefined, picked: [place] });
}

/**
 * @param {Turn<ThreeTowers>} turn
 * @param {string} place A tower that the six can do several things to.
 * @returns {Controls}
 */
function choosingFor(turn, place) {
  const { view, revise } = turn;
  const goBack = () => revise({ picked: [] });
  const kinds = verbsOf(movesOn(view, [place])).map((kind) => kindButton(turn, kind, [place]));
  const back = iconButton({ label: t("web.back"), icon: "back", run: goBack });
  const six = defined(view.board.hand).value;
  const prompt = t("web.prompt.six.here", { six, letter: letterOf(place) });
  return {
    prompt,
    actions: [html("div", { class: "kinds" }, back, kinds)],
    marks: { [place]: { label: prompt, chosen: true } },
    pick: (other) => (other === place ? goBack() : startFrom(turn, other)),
  };
}

/**
 * @param {Turn<ThreeTowers>} turn
 * @param {string} verb
 * @param {string[]} picked The towers that the move must touch.
 * @param {string} [chosen]
 */
function kindButton(turn, verb, picked, chosen) {
  const moves = movesOn(turn.view, picked).filter((move) => partsOf(move).verb === verb);
  const immediate = moves[0] === verb;
  const risks = moves.map((move) => riskOf(turn.view, move));
  const risk = risks.every(Boolean) && risks[0];
  const attributes = {
    class: "picture-button",
    "data-key": verb,
    "data-verb": verb,
    "data-next": chosen === undefined && !risk,
    "data-futile": Boolean(risk),
    "aria-pressed": immediate ? null : String(verb === chosen),
    title: t(risk ? `web.${risk}.mark` : `web.verb.${verb}.help`),
  };
  function choose() {
    if (immediate) return play(turn, verb);
    return turn.revise({ verb, picked: moves.length === 1 ? partsOf(moves[0]).places : picked });
  }
  return button(attributes, choose, movePicture(verb), html("span", {}, t(`web.verb.${verb}`)));
}
