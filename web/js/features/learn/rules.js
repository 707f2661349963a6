// The rules of a variant, as a page of their own or in a dialog over whatever is open.

import { captioned, html } from "../../dom.js";
import { features, setupAddress, setupAt } from "../../lobby.js";
import { go } from "../../router.js";
import { transport } from "../../transport/index.js";
import { actionButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { sheet } from "../../ui/sheet.js";
import { variantName } from "../../variants/actions.js";
import { say, t } from "../../words.js";
import { exampleFigure } from "./example.js";
import { lessonAction } from "./lesson.js";

/** @typedef {readonly ["h2", "h3"] | readonly ["h3", "h4"]} Headings For a chapter and a rule. */

/** @param {Visit} visit */
export async function rulesPage({ parts: [game], query, signal }) {
  const variant = await setupAt(game, query);
  const book = await loadRulebook(variant, signal);
  const play = () => go(`/new/${setupAddress(variant)}`);
  const printing = features.flatMap((feature) => feature.rulesActions?.(variant) ?? []);
  const actions = html(
    "div",
    { class: "row" },
    actionButton(lessonAction(variant.game), "primary"),
    actionButton({ label: t("learn.play"), icon: "play", run: play }),
    printing.map((action) => actionButton(action)),
  );
  return sheet(
    t("learn.rules.of", { game: t(`${variant.game}.name`) }),
    html("div", { class: "card stack" }, preface(variant, book), actions),
    chapters(variant, book, ["h2", "h3"]).map((one) => html("div", { class: "card" }, one)),
  );
}

/** @param {Variant} variant */
export async function openRules(variant) {
  const book = await loadRulebook(variant);
  const title = t("learn.rules");
  // It scrolls and holds no control, so it must take the focus itself.
  const attributes = { class: "stack", tabindex: 0, role: "group", "aria-label": title };
  const parts = [...preface(variant, book), ...chapters(variant, book, ["h3", "h4"])];
  openDialog(title, html("div", attributes, parts)).classList.add("rules-dialog");
}

/**
 * @param {Variant} variant
 * @param {AbortSignal} [signal]
 * @returns {Promise<RulebookData>}
 */
function loadRulebook({ game, rules }, signal) {
  return transport.call("POST", "api/rulebook", { body: { game, rules }, signal });
}

/**
 * @param {Variant} variant
 * @param {RulebookData} book
 */
function preface(variant, book) {
  const legend = book.marks.map((mark) =>
    html(
      "li",
      {},
      html("span", { ...badge(mark), "aria-hidden": "true" }, mark),
      t(`mark.${mark}`),
    ),
  );
  return [
    html(
      "div",
      { class: "rules-preface" },
      html("p", { class: "rules-variant" }, variantName(variant)),
      html("p", {}, say(book.blurb)),
      variant.head_start.some(Boolean) && html("p", {}, t(`${variant.game}.head_start`)),
      html("small", {}, say(book.credit)),
    ),
    ...variant.cautions.map((caution) => html("p", { class: "caution" }, say(caution))),
    html("ul", { class: "plain-list rules-legend" }, legend),
  ];
}

/**
 * @param {Variant} variant
 * @param {RulebookData} book
 * @param {Headings} headings
 */
function chapters({ game }, book, [chapterHeading, ruleHeading]) {
  /** @param {RuleData} rule */
  const ruleCard = ({ name, title, clauses, example, why_no_example }) =>
    html(
      "div",
      { class: "rule", "data-rule": name },
      html(ruleHeading, { class: "rule-title" }, say(title)),
      html("ul", { class: "plain-list clauses" }, clauses.map(clause)),
      example ? exampleFigure(game, example) : html("small", {}, say(why_no_example)),
    );
  /** @param {HouseRuleData} rule */
  const houseCard = ({ name, title, text, whose, built_in: ours }) =>
    html(
      "div",
      { class: "rule", "data-house-rule": name },
      html(ruleHeading, { class: "rule-title" }, say(title)),
      ours
        ? html("ul", { class: "plain-list clauses" }, clause({ mark: "X", text }))
        : [html("p", {}, say(text)), html("small", {}, say(whose))],
    );
  /**
   * @param {string} title
   * @param {HTMLElement[]} cards
   */
  const chapter = (title, cards) =>
    html("div", {}, html(chapterHeading, { class: "chapter-title" }, title), cards);

  const own = book.chapters.map(({ title, rules }) => chapter(say(title), rules.map(ruleCard)));
  if (!book.house.length) return own;
  const precedence = html("p", {}, t("house.precedence"));
  return [chapter(t("house.title"), [precedence, ...book.house.map(houseCard)]), ...own];
}

/** @param {RuleData["clauses"][number]} clause */
function clause({ mark, text }) {
  return html(
    "li",
    {},
    captioned(badge(mark), t(`mark.${mark}`), mark),
    html("span", {}, say(text)),
  );
}

/** @param {string} mark */
function badge(mark) {
  return { class: "rule-mark", "data-mark": mark };
}
