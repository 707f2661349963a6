// A plain labelled button for each move of a house rule that brings no picture.

import { html } from "../dom.js";
import { button } from "../ui/controls.js";
import { t } from "../words.js";
import { labelOf } from "./shared.js";

/**
 * A game's own controls, which see only the moves that they can draw, and buttons for the rest.
 * @template {AnyGame} G
 * @param {Turn<G>} turn
 * @param {(turn: Turn<G>) => Controls} ownControls
 * @returns {Controls}
 */
export function withHouseMoves(turn, ownControls) {
  const { view, draft } = turn;
  const added = view.choices.house ?? [];
  if (!added.length) return ownControls(turn);
  const moves = view.moves.filter((move) => !added.includes(move));
  const buttons = added.map((move) =>
    button(
      { "data-move": move, "data-key": move, "data-next": !moves.length },
      () => turn.send(move),
      html("span", {}, labelOf(view, move)),
    ),
  );
  const group = { class: "house-moves", role: "group", "aria-label": t("house.title") };
  const list = html("div", group, buttons);
  if (!moves.length) return { prompt: t("house.prompt.choose"), actions: [list] };
  const own = ownControls({ ...turn, view: { ...view, moves } });
  // A half-made choice has its own buttons, which need all the room.
  const drafting = draft.picked?.length || draft.placed?.length;
  return drafting ? own : { ...own, actions: [...own.actions, list] };
}
