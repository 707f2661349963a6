// Rolling, and building with a die that is not a six.

import { dieDrawing } from "../../art/dice.js";
import { movePicture } from "../../art/heraldry.js";
import { html } from "../../dom.js";
import { button, chips } from "../../ui/controls.js";
import { message, t } from "../../words.js";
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
import { SUGGESTED, previewing, riskOf } from "./confirming.js";
import { keeping } from "./keeping.js";
import { sixControls } from "./six.js";

/** @type {ControlsFor<ThreeTowers>} */
export function controls(turn) {
  const { keepable } = turn.view.board;
  return keepable ? keeping(turn, keepable) : withHouseMoves(turn, ownControls);
}

/** @type {ControlsFor<ThreeTowers>} */
function ownControls(turn) {
  const { view } = turn;
  if (view.rolling && view.dice === "real") return enterFace(turn);
  if (view.rolling) {
    return { prompt: t("web.prompt.roll"), actions: [rollButton(turn, Number(view.rules.sides))] };
  }
  return defined(view.board.hand).six ? sixControls(turn) : building(turn);
}

/** @type {ControlsFor<ThreeTowers>} */
function building(turn) {
  const { view, draft, send, revise } = turn;
  if (draft.picked?.length) return previewing(turn, `build ${draft.picked[0]}`);
  const hand = defined(view.board.hand);
  /** @type {Marks} */
  const marks = {};
  for (const move of view.moves) {
    const [place] = partsOf(move).places;
    if (place && !riskOf(view, move)) marks[place] = { label: labelOf(view, move), ghost: hand };
  }
  const pass = () =>
    button(
      { "data-move": "pass", ...(view.choices.routine && SUGGESTED) },
      () => send("pass"),
      movePicture("pass"),
      html("span", {}, labelOf(view, "pass")),
    );
  return {
    prompt: t(view.choices.routine ? "three-towers.notice.only_dead_ends" : "web.prompt.build", {
      value: hand.value,
    }),
    actions: [view.moves.includes("pass") && pass()],
    marks,
    pick(place) {
      const move = `build ${place}`;
      if (!view.moves.includes(move)) {
        return refusalAt(view, place) ?? message("three-towers.refusal.not_yours");
      }
      if (riskOf(view, move)) revise({ picked: [place] });
      else send(move);
    },
  };
}

/** @type {ControlsFor<ThreeTowers>} */
function enterFace({ view, draft, send, revise }) {
  const dice = defined(view.choices.faces);
  /** @type {DieData[]} */
  const entered = draft.dice ?? [];
  const { quarry, borrowed } = view.board;
  const fromBag = view.rules.zombie && !borrowed;
  // A bag that a throw has emptied is filled again.
  const inBag = Object.values(quarry).reduce((sum, count) => sum + count);
  const drawn = entered.slice(entered.length - (entered.length % inBag));
  /** @param {DieData["colour"]} colour */
  const isLeft = (colour) => drawn.filter((die) => die.colour === colour).length < quarry[colour];
  const colours = [...new Set(dice.map((die) => die.colour))].filter(
    (colour) => !fromBag || isLeft(colour),
  );
  const colour = colours.length > 1 ? draft.colour : colours[0];
  const options = colours.map((value) => ({
    value,
    label: value === "plain" ? value : t(`three-towers.colour.${value}`),
    picture: dieDrawing({ colour: value }, Number(view.rules.sides)),
  }));
  const count = view.board.thrown ?? 1;

  /** @param {DieData} die */
  function enter(die) {
    const thrown = [...entered, die];
    if (thrown.length < count) return revise({ dice: thrown, colour: undefined });
    return send(["roll", ...thrown.map(({ text }) => text)].join(" "));
  }
  const takeBack = () => revise({ dice: entered.slice(0, -1), colour: undefined });
  const oneOfSeveral = t("web.prompt.real_dice", { number: entered.length + 1, count });
  const askFace = count > 1 ? oneOfSeveral : t("web.prompt.real_die");
  const faces = dice
    .filter((die) => die.colour === colour)
    .map((die) => faceButton(die, Number(view.rules.sides), () => enter(die), count > 1));
  // With coloured dice on the table, a borrowed one must be asked for whatever else is said.
  const plain = Boolean(view.rules.zombie) && borrowed;
  const ask = colour ? askFace : t("web.prompt.real_colour");
  return {
    prompt: plain ? t("three-towers.plain_die", { question: ask }) : ask,
    essential: !colour || count > 1 || plain,
    actions: [
      colours.length > 1 && chips("colour", options, colour, (value) => revise({ colour: value })),
      ...faces,
      count > 1 && takeBackButton(takeBack, { disabled: !entered.length }),
    ],
  };
}

/** @type {GameFace["nextTaps"]} */
export function nextTaps(command) {
  const { verb, places } = partsOf(command);
  const wanted = places.map((place) => `[data-place="${place}"]`);
  const wronglyChosen = `[data-chosen]${wanted.map((place) => `:not(${place})`).join("")}`;
  return [
    `[data-move="${command}"]`,
    ".actions [data-back]",
    wronglyChosen,
    `[data-verb="${verb}"]:not([aria-pressed="true"])`,
    ...wanted.map((place) => `${place}:not([data-chosen])`),
  ];
}
