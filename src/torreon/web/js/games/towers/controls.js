// Splitting the dice, aiming and rolling.

import { marker, movePicture } from "../../art/heraldry.js";
import { html, spokenAs, times } from "../../dom.js";
import { button, iconButton } from "../../ui/buttons.js";
import { decimal, percent, t } from "../../words.js";
import { faceButton, labelOf, partsOf, present, refusalAt, rollButton } from "../shared.js";
import { placing } from "./placing.js";

const SIDES = 6;

/**
 * @param {Turn<Towers>} turn
 * @returns {Controls}
 */
export function controls(turn) {
  const { board, rolling, dice } = turn.view;
  if (rolling && dice === "real") return enterFaces(turn);
  if (rolling)
    return { prompt: t(`web.prompt.roll.${board.phase}`), actions: [rollButton(turn, SIDES)] };
  if (board.left) return placing(turn);
  return board.phase === "aim" ? aiming(turn) : splitting(turn);
}

/**
 * @param {Turn<Towers>} turn
 * @returns {Controls}
 */
function splitting(turn) {
  const cards = turn.view.moves.map((move) => splitButton(turn, move));
  return {
    prompt: t("web.prompt.split"),
    actions: [html("div", { class: "kinds splits" }, cards)],
  };
}

/**
 * @param {Turn<Towers>} turn
 * @param {string} move
 */
function splitButton({ view, send }, move) {
  const { reinforce, attack, gain, damage, hit } = present(view.choices.splits)[move];
  const odds = { gain: decimal(gain), damage: decimal(damage), hit: percent(hit) };
  const label = `${labelOf(view, move)}. ${t("web.split.odds", odds)}`;
  const own = view.players[view.seat - 1].burgh;
  const pictures = [
    ...times(attack, () => movePicture("attack")),
    ...times(reinforce, () => movePicture("reinforce")),
  ];
  return button(
    {
      class: "picture-button",
      title: label,
      "data-next": true,
      "data-move": move,
    },
    () => send(move),
    spokenAs(
      label,
      html("span", { class: "split-dice" }, pictures),
      attack > 0 && html("span", {}, `−${odds.damage} `, html("small", {}, odds.hit)),
      reinforce > 0 && html("span", {}, `+${odds.gain} `, marker(own)),
    ),
  );
}

/**
 * @param {Turn<Towers>} turn
 * @returns {Controls}
 */
function aiming({ view, send }) {
  /** @type {Marks} */
  const marks = {};
  for (const move of view.moves) {
    const note = percent(present(view.choices.topples)[move]);
    const label = `${labelOf(view, move)}. ${t("web.topple", { chance: note })}`;
    marks[partsOf(move).places[0]] = { label, note };
  }
  return {
    prompt: t("web.prompt.aim"),
    actions: [html("small", {}, t("web.topple.help"))],
    marks,
    pick: (place) => (marks[place] ? void send(`attack ${place}`) : refusalAt(view, place)),
  };
}

/**
 * @param {Turn<Towers>} turn
 * @returns {Controls}
 */
function enterFaces({ view, draft, send, revise }) {
  const { dice, defending } = view.board;
  /** @type {number[]} */
  const entered = draft.faces ?? [];

  /** @param {number} face */
  function enter(face) {
    const faces = [...entered, face];
    if (faces.length < dice + defending) return revise({ faces });
    const defence = defending ? ["v", ...faces.slice(dice)] : [];
    return send(["roll", ...faces.slice(0, dice), ...defence].join(" "));
  }
  const takeBack = iconButton(
    { label: t("web.take_back"), icon: "back", run: () => revise({ faces: entered.slice(0, -1) }) },
    { disabled: !entered.length },
  );
  const faces = times(SIDES, (index) =>
    faceButton({ face: index + 1 }, SIDES, () => enter(index + 1), { "data-repeats": true }),
  );
  const prompt =
    entered.length < dice
      ? t("web.prompt.real_dice", { number: entered.length + 1, count: dice })
      : t("web.prompt.real_defence", { number: entered.length - dice + 1, count: defending });
  return { prompt, actions: [...faces, takeBack] };
}
