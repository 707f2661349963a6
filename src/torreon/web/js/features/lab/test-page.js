// "Test this variant". The test starts as the page opens, and again when an option changes.

import { html } from "../../dom.js";
import { variantName } from "../../home/variant.js";
import { variantAddress, variantAt } from "../../lobby.js";
import { go } from "../../router.js";
import { actionButton, chips, fieldset } from "../../ui/buttons.js";
import { sheet } from "../../ui/sheet.js";
import { t } from "../../words.js";
import { AnswerCard } from "./answer-card.js";
import { numberChips, paceChips, play } from "./choices.js";
import { LENS } from "./index.js";

const BOTS = ["random", "gentle", "easy", "medium"];
const GAMES = [1000, 10_000, 100_000];

/** @param {Visit} visit */
export async function testPage({ parts: [game], query, signal }) {
  const variant = await variantAt(game, query);
  const answerCard = new AnswerCard(variant.game, signal);
  const question = { rules: variant.changes, bot: "medium", games: 10_000 };
  const test = (change = {}) => answerCard.ask("test", Object.assign(question, change));
  test();

  const bots = BOTS.map((value) => ({ value, label: t(`bot.${value}`) }));
  const options = html(
    "div",
    { class: "lab-options" },
    fieldset(
      t("lab.web.bot"),
      chips("bot", bots, question.bot, (bot) => test({ bot })),
    ),
    numberChips(t("lab.web.games"), GAMES, question.games, (games) => test({ games })),
    paceChips((pace) => test({ pace })),
  );
  const heading = html(
    "div",
    { class: "card stack lab-page" },
    html("h2", {}, variantName(variant)),
    html("p", {}, t("lab.web.intro")),
    proposalButtons(variant),
    html("details", {}, html("summary", {}, t("lab.web.options")), options),
  );
  return sheet(t("lab.web.title"), heading, answerCard.element);
}

/** @param {Variant} variant */
function proposalButtons(variant) {
  const change = () => go(`/new/${variantAddress(variant)}`);
  const find = () => go(`/lab/${variant.game}/search`);
  return html(
    "div",
    { class: "row" },
    actionButton({ label: t("lab.web.play"), icon: "play", run: () => play(variant) }, "primary"),
    actionButton({ label: t("lab.web.change"), icon: "sliders", run: change }),
    actionButton({ label: t("lab.web.find"), icon: LENS, run: find }),
  );
}
