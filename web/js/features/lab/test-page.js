// "Test this variant". The test starts as the page opens, and again when an option changes.

import { same } from "../../changes.js";
import { html } from "../../dom.js";
import { setupAddress, setupAt } from "../../lobby.js";
import { go, replaceAddress } from "../../router.js";
import { rotated } from "../../table/open-table.js";
import { actionButton, chips, fieldset, folded } from "../../ui/controls.js";
import { sheet } from "../../ui/sheet.js";
import { variantName } from "../../variants/actions.js";
import { t } from "../../words.js";
import { AnswerCard, keptQuestion } from "./answer-card.js";
import { PACES, numberChips, paceChips, play, takeOption } from "./choices.js";

const BOTS = ["random", "gentle", "easy", "medium"];
const GAMES = [1000, 10_000, 100_000];

/** @param {Visit} visit */
export async function testPage({ parts: [game], query, signal }) {
  const settings = {
    bot: takeOption(query, "bot", BOTS) ?? "medium",
    games: takeOption(query, "games", GAMES) ?? 10_000,
    pace: takeOption(query, "pace", PACES),
  };
  const setup = await setupAt(game, query);
  const answerCard = new AnswerCard(setup.game, signal);

  function test() {
    // The lab lists the seats from whoever starts.
    const head_start = rotated(setup.head_start, Math.max(setup.first - 1, 0));
    const question = { rules: setup.changes, head_start, ...settings };
    answerCard.ask("test", question, ({ habits }, content, replaced) => {
      const opinion = secondOpinion(setup.game, { ...question, habits }, replaced);
      content.querySelector(".lab-verdicts")?.after(opinion);
    });
  }
  /** @param {Partial<typeof settings>} change */
  function choose(change) {
    Object.assign(settings, change);
    replaceAddress(`/lab/${setupAddress(setup, settings)}`);
    test();
  }
  signal.throwIfAborted();
  test();

  const bots = BOTS.map((value) => ({ value, label: t(`bot.${value}`) }));
  const options = html(
    "div",
    { class: "lab-options" },
    fieldset(
      t("lab.web.bot"),
      chips("bot", bots, settings.bot, (bot) => choose({ bot })),
    ),
    numberChips(t("lab.web.games"), GAMES, settings.games, (games) => choose({ games })),
    paceChips(settings.pace, (pace) => choose({ pace })),
  );
  const heading = html(
    "div",
    { class: "card stack lab-page" },
    html("h2", {}, variantName(setup)),
    html("p", {}, t("lab.web.intro")),
    proposalButtons(setup, settings),
    folded(t("lab.web.options"), options),
  );
  return sheet(t("lab.web.title"), heading, answerCard.element);
}

/**
 * @param {Setup} setup
 * @param {{ pace?: number }} settings
 */
function proposalButtons(setup, settings) {
  const change = () => go(`/new/${setupAddress(setup)}`);
  const search = { game: `${setup.game}/search`, changes: {} };
  const find = () => go(`/lab/${setupAddress(search, { pace: settings.pace })}`);
  return html(
    "div",
    { class: "row" },
    actionButton({ label: t("lab.web.play"), icon: "play", run: () => play(setup) }, "primary"),
    actionButton({ label: t("lab.web.change"), icon: "sliders", run: change }),
    actionButton({ label: t("lab.web.find"), icon: "lens", run: find }),
  );
}

/**
 * Offers, under a test's verdicts, to have the hard bot play the variant too.
 * @param {string} game
 * @param {object} question
 * @param {AbortSignal} signal
 */
function secondOpinion(game, question, signal) {
  const answerCard = new AnswerCard(game, signal);
  answerCard.element.className = "stack";
  const heading = html("h3", { tabindex: -1 }, t("lab.web.opinion"));
  const offer = html(
    "div",
    { class: "row" },
    html("p", {}, t("lab.web.opinion.intro")),
    actionButton({ label: t("lab.web.opinion.ask"), icon: "flask", run }),
  );
  function run() {
    heading.focus({ preventScroll: true });
    offer.remove();
    answerCard.ask("opinion", question);
  }
  const section = html("section", { class: "stack lab-opinion" }, heading, offer);
  section.append(answerCard.element);
  if (same(keptQuestion("opinion"), question)) run();
  return section;
}
