// The controls of each phase; aiming and rolling.

import { html, times } from "../../dom.js";
import { showsOdds } from "../../ui/preferences.js";
import { percent, t } from "../../words.js";
import { withHouseMoves } from "../house.js";
import {
  defined,
  faceButton,
  labelOf,
  partsOf,
  refusalAt,
  rollButton,
  takeBackButton,
} from "../shared.js";
import { HANDFUL, placing } from "./placing.js";
import { splitting } from "./splitting.js";

const SIDES = 6;

/** @type {ControlsFor<Towers>} */
export function controls(turn) {
  return withHouseMoves(turn, ownControls);
}

/** @type {ControlsFor<Towers>} */
function ownControls(turn) {
  const { board, rolling, dice } = turn.view;
  if (rolling && dice === "real") return enterFaces(turn);
  if (rolling)
    return { prompt: t(`web.prompt.roll.${board.phase}`), actions: [rollButton(turn, SIDES)] };
  if (board.left) return placing(turn);
  return board.phase === "aim" ? aiming(turn) : splitting(turn);
}

/** @type {ControlsFor<Towers>} */
function aiming({ view, send }) {
  /** @type {Marks} */
  const marks = {};
  const withOdds = showsOdds() && !view.choices.plain_odds;
  for (const move of view.moves) {
    const note = percent(defined(view.choices.topples)[move]);
    const label = labelOf(view, move);
    marks[partsOf(move).places[0]] = withOdds
      ? { label: `${label}. ${t("web.topple", { chance: note })}`, note }
      : { label };
  }
  return {
    prompt: t("web.prompt.aim"),
    actions: [withOdds && html("small", {}, t("web.topple.help"))],
    marks,
    pick: (place) => (marks[place] ? void send(`attack ${place}`) : refusalAt(view, place)),
  };
}

/** @type {ControlsFor<Towers>} */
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
  const takeBack = () => revise({ faces: entered.slice(0, -1) });
  const faces = times(SIDES, (index) =>
    faceButton({ face: index + 1 }, SIDES, () => enter(index + 1), true),
  );
  const prompt =
    entered.length < dice
      ? t("web.prompt.real_dice", { number: entered.length + 1, count: dice })
      : t("web.prompt.real_defence", { number: entered.length - dice + 1, count: defending });
  return { prompt, actions: [...faces, takeBackButton(takeBack, { disabled: !entered.length })] };
}

/** @type {GameFace["nextTaps"]} */
export function nextTaps(command, draft) {
  if (command === "add") return ["[data-confirm]", "[data-layout]", "[data-legal]"];
  const owed = command.split("; ").flatMap((move) => partsOf(move).places);
  /** @type {string[]} */
  const placed = draft.placed?.flat() ?? [];
  const latest = placed.at(-1);
  if (!latest) return [`[data-move="${command}"]`, `[data-place="${owed[0]}"]`];

  for (const place of placed) {
    if (!owed.includes(place)) return ["[data-back]"];
    owed.splice(owed.indexOf(place), 1);
  }
  if (!owed.length) return ["[data-confirm]"];
  const here = owed.filter((place) => place === latest).length;
  if (here > 1 && here === owed.length) return ['[data-key="rest"]'];
  const tower = `[data-place="${here ? latest : owed[0]}"]`;
  return here >= HANDFUL ? ['[data-key="handful"]', tower] : [tower];
}
