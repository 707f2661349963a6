// Placing markers. They are a draft, one list of places a tap, until the player confirms.

import { burghColour, movePicture } from "../../art/heraldry.js";
import { icon } from "../../art/icons.js";
import { drawing, html, spokenAs, svg, times } from "../../dom.js";
import { button } from "../../ui/controls.js";
import { playSound } from "../../ui/sound.js";
import { t } from "../../words.js";
import { defined, labelOf, letterOf, partsOf, refusalAt, takeBackButton } from "../shared.js";

export const HANDFUL = 5;

/** @type {ControlsFor<Towers>} */
export function placing(turn) {
  const { view, draft } = turn;
  /** @type {string[]} */
  const placed = draft.placed?.flat() ?? [];
  const left = view.board.left - placed.length;

  /** @type {Marks} */
  const marks = {};
  const adds = view.moves.filter((move) => partsOf(move).verb === "add");
  // The house rule `rebuild` spends markers that a draft has not touched yet.
  const rebuilds = placed.length ? [] : view.moves.filter((move) => !adds.includes(move));
  for (const move of rebuilds) marks[partsOf(move).places[0]] = { label: labelOf(view, move) };
  for (const move of adds) {
    const [place] = partsOf(move).places;
    const added = placed.filter((one) => one === place).length;
    const label = left ? labelOf(view, move) : undefined;
    marks[place] = { label, added, note: added ? `+${added}` : undefined, repeats: true };
  }
  const layouts = view.choices.layouts && !placed.length;
  let prompt = left ? t("web.prompt.place", { count: left }) : t("web.prompt.placed");
  if (layouts) prompt = t("web.prompt.setup", { count: left });
  let actions = layouts ? [layoutButtons(turn)] : draftButtons(turn, placed, left);
  if (rebuilds.length) {
    prompt = `${prompt} ${t("house.rebuild.prompt")}`;
    actions = [
      html(
        "div",
        { class: "kinds" },
        rebuilds.map((move) => rebuildButton(turn, move)),
      ),
    ];
  }
  return {
    prompt,
    actions,
    marks,
    pick(place) {
      if (!marks[place]) return refusalAt(view, place);
      if (rebuilds.includes(`rebuild ${place}`)) turn.send(`rebuild ${place}`);
      else if (left) put(turn, place, 1);
    },
  };
}

/**
 * @param {Turn<Towers>} turn
 * @param {string} move
 */
function rebuildButton({ view, send }, move) {
  const label = labelOf(view, move);
  const caption = t("house.rebuild.button", { letter: letterOf(partsOf(move).places[0]) });
  return button(
    { class: "picture-button", title: label, "data-move": move },
    () => send(move),
    spokenAs(label, movePicture("rebuild"), html("span", {}, caption)),
  );
}

/**
 * @param {Turn<Towers>} turn
 * @param {string} place
 * @param {number} count
 */
function put({ draft, revise }, place, count) {
  playSound("place");
  revise({ placed: [...(draft.placed ?? []), times(count, () => place)] });
}

/** @param {string[]} places */
function commandFor(places) {
  return places.map((place) => `add ${place}`).join("; ");
}

/**
 * @param {Turn<Towers>} turn
 * @param {string[]} placed
 * @param {number} left
 */
function draftButtons(turn, placed, left) {
  const latest = placed.at(-1);
  if (!latest) return [html("small", {}, t("web.place.help"))];
  const takeBack = () => turn.revise({ placed: turn.draft.placed.slice(0, -1) });
  /** @param {number} count */
  const more = (count) => {
    const label = t("web.place.more", { count, letter: letterOf(latest) });
    const attributes = {
      "data-key": count === left ? "rest" : "handful",
      "data-repeats": count < left,
    };
    return button(attributes, () => put(turn, latest, count), label);
  };
  const done = button(
    { class: "button primary large", "data-next": true, "data-confirm": true },
    () => turn.send(commandFor(placed)),
    icon("check"),
    html("span", {}, t("web.place.done")),
  );
  return [
    takeBackButton(takeBack, { "data-repeats": true, "data-back": true }),
    left > 2 * HANDFUL && more(HANDFUL),
    left ? more(left) : done,
  ];
}

/** @param {Turn<Towers>} turn */
function layoutButtons(turn) {
  const { board, choices, players, seat } = turn.view;
  const towers = board.burghs[seat - 1].towers;
  const layouts = Object.entries(defined(choices.layouts));
  const buttons = layouts.map(([name, added]) => {
    const totals = towers.map((tower, column) => tower.markers + added[column]);
    const places = towers.flatMap((tower, column) => times(added[column], () => tower.place));
    const label = `${t(`web.layout.${name}`)}: ${totals.join(", ")}`;
    return button(
      {
        class: "picture-button",
        title: label,
        "data-layout": name,
        "data-move": commandFor(places),
      },
      () => turn.send(commandFor(places)),
      spokenAs(
        label,
        skyline(totals, players[seat - 1].burgh),
        html("span", {}, totals.length > 4 ? t(`web.layout.${name}`) : totals.join(" · ")),
      ),
    );
  });
  return html("div", { class: "kinds" }, buttons);
}

/**
 * @param {number[]} totals
 * @param {number} burgh
 */
function skyline(totals, burgh) {
  const [width, tallest] = [72 / totals.length, totals.reduce((sum, total) => sum + total)];
  const bars = totals.map((total, column) => {
    const height = 6 + (40 * total) / tallest;
    const box = { x: (column + 0.15) * width, y: 46 - height, width: width * 0.7, height };
    return svg("rect", { ...box, rx: 2, fill: burghColour(burgh) });
  });
  return drawing("picture", 72, 48, bars);
}
