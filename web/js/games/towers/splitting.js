// Splitting the dice between attacking and reinforcing.

import { dieDrawing } from "../../art/dice.js";
import { movePicture } from "../../art/heraldry.js";
import { html, spokenAs, times } from "../../dom.js";
import { button } from "../../ui/controls.js";
import { showsOdds } from "../../ui/preferences.js";
import { decimal, percent, t } from "../../words.js";
import { defined, labelOf } from "../shared.js";

const SHOWN_FACE = 5;

/** @type {ControlsFor<Towers>} */
export function splitting(turn) {
  const cards = turn.view.moves.map((move) => splitButton(turn, move));
  return {
    prompt: t("web.prompt.split"),
    essential: true,
    actions: [html("div", { class: "kinds splits", "data-many": cards.length > 4 }, cards)],
  };
}

/**
 * @param {Turn<Towers>} turn
 * @param {string} move
 */
function splitButton({ view, send }, move) {
  const { reinforce, attack, gain, damage, hit } = defined(view.choices.splits)[move];
  const odds = { gain: decimal(gain), damage: decimal(damage), hit: percent(hit) };
  const offer = labelOf(view, move);
  const withOdds = showsOdds() && !view.choices.plain_odds;
  const label = withOdds ? `${offer}. ${t("web.split.odds", odds)}` : offer;
  const shares = [
    attack > 0 && share("attack", attack, false),
    reinforce > 0 && share("reinforce", reinforce, gain === 0),
  ];
  const figures = withOdds
    ? [
        figure(t("web.split.hit"), odds.hit),
        figure(t("web.split.damage"), odds.damage),
        figure(t("web.split.gain"), odds.gain),
      ]
    : [];
  return button(
    { class: "picture-button", title: label, "data-next": true, "data-move": move },
    () => send(move),
    spokenAs(label, html("span", { class: "shares" }, shares), figures),
  );
}

/**
 * Swords or a shield, over the dice that go to them.
 * @param {string} verb
 * @param {number} count
 * @param {boolean} futile
 */
function share(verb, count, futile) {
  const dice = times(count, () => dieDrawing({ face: SHOWN_FACE }));
  const attributes = { class: "share", "data-share": verb, "data-futile": futile };
  return html("span", attributes, movePicture(verb), html("span", {}, dice));
}

/**
 * @param {string} name
 * @param {string} value
 */
function figure(name, value) {
  return html("span", { class: "split-figure" }, html("small", {}, name), " ", value);
}
