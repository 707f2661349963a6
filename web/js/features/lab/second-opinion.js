// The offer, under a test's verdicts, to have the hard bot play the variant too.

import { html } from "../../dom.js";
import { actionButton } from "../../ui/buttons.js";
import { t } from "../../words.js";
import { AnswerCard } from "./answer-card.js";
import { FLASK } from "./choices.js";
import { wasAsked } from "./kept-answers.js";

/**
 * @param {string} game
 * @param {object} question
 * @param {AbortSignal} signal
 */
export function secondOpinion(game, question, signal) {
  const answerCard = new AnswerCard(game, signal);
  answerCard.element.className = "stack";
  const heading = html("h3", { tabindex: -1 }, t("lab.web.opinion"));
  const offer = html(
    "div",
    { class: "row" },
    html("p", {}, t("lab.web.opinion.intro")),
    actionButton({ label: t("lab.web.opinion.ask"), icon: FLASK, run }),
  );
  function run() {
    heading.focus({ preventScroll: true });
    offer.remove();
    answerCard.ask("opinion", question);
  }
  const section = html("section", { class: "stack lab-opinion" }, heading, offer);
  section.append(answerCard.element);
  if (wasAsked("opinion", question)) run();
  return section;
}
