// The burghs and their towers, for any game. It is handed a position and marks, and knows no rule.

import { burghColour } from "../art/heraldry.js";
import { changeDetector } from "../changes.js";
import { fill, html, setAttributes, spokenAs } from "../dom.js";
import { faceOf } from "../games/index.js";
import { letterOf } from "../games/shared.js";
import { say, t } from "../words.js";
import { fitBoard } from "./board-layout.js";
import { headStartBadge, moodOf, portrait } from "./nameplate.js";

/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * What house rules say about a tower, or nothing.
 * @param {Pick<Scene, "tower_labels" | "players">} scene
 * @param {string} place
 */
export function towerLabel({ tower_labels, players }, place) {
  return (tower_labels[place] ?? []).map((label) => say(label, players)).join(", ");
}

export class Board {
  element = html("div", { class: "board" });
  #face;
  #pick;
  /** @type {HTMLElement[]} */
  #burghs = [];
  /** @type {Map<string, HTMLElement>} */
  #places = new Map();
  /** @type {WeakMap<Element, (facts: unknown) => boolean>} A change detector for each part. */
  #detectors = new WeakMap();
  #fit = () => {};

  /**
   * The board fills whatever box CSS gives its element.
   * @param {string} game
   * @param {(place: string) => void} [pick] Without it, the places are pictures and not buttons.
   */
  constructor(game, pick) {
    this.#face = faceOf(game);
    this.#pick = pick;
    this.element.addEventListener("keydown", (event) => this.#onArrow(event));
  }

  /**
   * @param {Scene} scene
   * @param {Marks} [marks]
   */
  draw(scene, marks = {}) {
    if (!this.#burghs.length) this.#build(scene);
    // The room for labels stays once it is made, so that the towers do not jump.
    if (Object.keys(scene.tower_labels).length && !this.element.hasAttribute("data-labelled")) {
      this.element.toggleAttribute("data-labelled", true);
      this.#fit();
    }
    scene.players.forEach((player, index) => {
      const burgh = scene.board.burghs[index];
      const section = this.#burghs[index];
      const name = say(player.title);
      section.style.setProperty("--burgh", burghColour(player.burgh));
      setAttributes(section, { "aria-label": name, "data-moving": scene.seat === index + 1 });
      const bot = player.bot ?? (player.own_bot ? "own" : null);
      const mood = bot ? moodOf(index + 1, scene, this.#face) : undefined;
      const [picture, details] = section.querySelectorAll(".portrait, .particulars");
      this.#redraw(picture, [bot, player.burgh, mood], () => portrait({ ...player, bot }, mood));
      this.#redraw(details, [player, burgh], () => [
        html("bdi", { class: "name one-line" }, name),
        this.#face.standing(burgh, scene.rules),
        headStartBadge(player),
      ]);
      for (const place of this.#face.places(burgh)) {
        this.#drawPlace(place, scene, player, marks[place.place] ?? {});
      }
    });
  }

  /** @param {string} place */
  place(place) {
    return this.#places.get(place) ?? null;
  }

  /** @param {number} seat */
  burgh(seat) {
    return this.#burghs[seat - 1];
  }

  /** On a board that scrolls, shows the burgh under attack, or else the one to act. */
  reveal() {
    if (!this.element.hasAttribute("data-scrolls")) return;
    const burgh =
      this.element.querySelector(".burgh:has([data-target])") ??
      this.element.querySelector("[data-moving]");
    burgh?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Scene} scene */
  #build(scene) {
    const rows = scene.board.burghs.map(this.#face.places);
    this.#burghs = rows.map((row, index) =>
      html(
        "div",
        { class: "burgh", role: "group", "data-seat": index + 1 },
        html(
          "div",
          { class: "places" },
          row.map(({ place }) => this.#buildPlace(place)),
        ),
        html(
          "div",
          { class: "nameplate" },
          html("span", { class: "portrait" }),
          html("span", { class: "particulars" }),
        ),
      ),
    );
    fill(this.element, html("div", { class: "burghs" }, this.#burghs));
    const size = this.#face.placeSize(scene.rules);
    this.#fit = () => fitBoard(this.element, rows.length, rows[0].length, size);
    new ResizeObserver(this.#fit).observe(this.element);
  }

  /** @param {string} place */
  #buildPlace(place) {
    const pick = this.#pick;
    const attributes = { class: "place", "data-place": place, "data-key": place };
    const element = pick
      ? html("button", { ...attributes, type: "button", onclick: () => pick(place) })
      : html("div", { ...attributes, role: "img" });
    this.#places.set(place, element);
    return element;
  }

  /**
   * @param {PlaceData} real
   * @param {Scene} scene
   * @param {ScenePlayer} player
   * @param {Mark} mark
   */
  #drawPlace(real, scene, { burgh, title: who }, mark) {
    const { rules } = scene;
    const element = this.place(real.place);
    if (!element) return;
    const shown = mark.preview ?? real;
    const holds = this.#face.describePlace(shown, rules);
    const description = t("web.place", { who, letter: letterOf(real.place), holds });
    const tag = towerLabel(scene, real.place);
    const name = [mark.label, description, tag].filter(Boolean).join(". ");
    const first = real.place === this.#places.keys().next().value;
    setAttributes(element, {
      "aria-label": this.#pick ? null : name,
      "data-legal": Boolean(mark.label),
      "data-chosen": mark.chosen,
      "data-target": real.target,
      "data-repeats": mark.repeats,
      // Tab visits the legal places; the arrow keys reach the rest.
      tabindex: this.#pick ? Number(Boolean(mark.label) || first) - 1 : null,
    });
    this.#redraw(element, [shown, burgh, mark.ghost, mark.added, mark.note, name], () =>
      spokenAs(
        name,
        this.#face.drawPlace(shown, rules, burgh, mark),
        mark.note && html("span", { class: "note" }, mark.note),
        tag && html("bdi", { class: "tower-label", title: tag }, tag),
      ),
    );
  }

  /**
   * @param {Element | null} element
   * @param {unknown} facts
   * @param {() => Child[]} draw
   */
  #redraw(element, facts, draw) {
    if (!element) return;
    const changed = this.#detectors.get(element) ?? changeDetector();
    this.#detectors.set(element, changed);
    if (changed(facts)) fill(element, draw());
  }

  /** @param {KeyboardEvent} event */
  #onArrow(event) {
    const places = [...this.#places.values()];
    const index = places.findIndex((place) => place === event.target);
    if (index < 0 || !(event.key in ARROW_STEPS)) return;
    event.preventDefault();
    places.at((index + ARROW_STEPS[event.key]) % places.length)?.focus();
  }
}
