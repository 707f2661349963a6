// Searching for a variant: so many players, about so many minutes, as fair as can be.

import { html, times } from "../../dom.js";
import { asSetup, loadVariant, setupAddress } from "../../lobby.js";
import { lastVariant } from "../../players/last-game.js";
import { go } from "../../router.js";
import { actionButton } from "../../ui/controls.js";
import { sheet } from "../../ui/sheet.js";
import { t } from "../../words.js";
import { AnswerCard, keptQuestion } from "./answer-card.js";
import { PACES, numberChips, paceChips, play, takeOption } from "./choices.js";

const MINUTES = [3, 5, 10, 15, 20, 30];

/** @param {Visit} visit */
export async function searchPage({ parts: [name], query, signal }) {
  const { game, settings } = await loadVariant(name, {});
  const { low, high } = /** @type {NumberSetting} */ (
    settings.find(({ name }) => name === "players")
  );
  const answerCard = new AnswerCard(game, signal);
  const asked = keptQuestion("search");
  const question = {
    rules: { players: low },
    minutes: 10,
    pace: takeOption(query, "pace", PACES),
    ...asked,
  };
  /** @param {object} change */
  const choose = (change) => Object.assign(question, change);

  function search() {
    const { pace } = question;
    answerCard.ask("search", { ...question }, ({ proposed = [] }, content) => {
      const cards = content.querySelectorAll(".lab-verdict");
      proposed.forEach((rules, index) => cards[index].append(proposalButtons(game, rules, pace)));
    });
    requestAnimationFrame(() => answerCard.element.scrollIntoView({ block: "nearest" }));
  }
  signal.throwIfAborted();
  if (asked) search();

  const counts = times(high - low + 1, (index) => low + index);
  const options = html(
    "div",
    { class: "lab-options" },
    numberChips(t(`${game}.setting.players`), counts, question.rules.players, (n) =>
      choose({ rules: { players: n } }),
    ),
    numberChips(t("lab.web.minutes"), MINUTES, question.minutes, (minutes) => choose({ minutes })),
    paceChips(question.pace, (pace) => choose({ pace })),
  );
  const start = actionButton({ label: t("lab.web.search"), icon: "lens", run: search }, "primary");
  const form = html(
    "div",
    { class: "card stack lab-page" },
    html("h2", {}, `${t(`${game}.name`)} · ${t("lab.web.find")}`),
    html("p", {}, t("lab.web.find.intro")),
    options,
    html("div", { class: "row" }, start),
  );
  return sheet(t("lab.web.title"), form, answerCard.element);
}

/**
 * @param {string} game
 * @param {Rules} changes
 * @param {number} [pace]
 */
function proposalButtons(game, changes, pace) {
  const dice = lastVariant(game)?.dice;
  const open = async () => play(asSetup(await loadVariant(game, changes), { dice }));
  const test = () => go(`/lab/${setupAddress({ game, changes }, { pace })}`);
  return html(
    "div",
    { class: "row" },
    actionButton({ label: t("lab.web.play"), icon: "play", run: open }, "primary"),
    actionButton({ label: t("lab.web.test"), icon: "flask", run: test }),
  );
}
