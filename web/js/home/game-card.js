// A game on the home page. Its big button repeats the last game, and shows what that is.

import { icon } from "../art/icons.js";
import { stairs } from "../art/prizes.js";
import { html, spokenAs } from "../dom.js";
import { faceOf } from "../games/index.js";
import { asSetup, features } from "../lobby.js";
import { nextGame, nextSetup, openingFor } from "../players/last-game.js";
import { taken } from "../players/line-up.js";
import { portrait, seatName } from "../players/portrait.js";
import { openTable } from "../table/open-table.js";
import { button } from "../ui/controls.js";
import { setupButtons } from "../variants/actions.js";
import { say, t } from "../words.js";

const SCALES = "M12 4v16M7 20h10M5 7h14M5 7l-3 7q3 3 6 0zM19 7l-3 7q3 3 6 0z";

/** @param {Variant} standard */
export function gameCard(standard) {
  const { game } = standard;
  const next = nextGame(standard);
  return html(
    "section",
    { class: "card game-card", "aria-label": t(`${game}.name`), "data-game": game },
    html("div", { class: "cover" }, faceOf(game).cover(standard.rules)),
    html("h2", {}, t(`${game}.name`)),
    html("p", {}, t(`${game}.blurb`)),
    playButton(next),
    buttonsForNextGame(standard, (setup) =>
      features.flatMap((feature) => feature.cardActions?.(setup) ?? []),
    ),
  );
}

/**
 * Every button of a game on the home page is about the game that Play would start.
 * @param {Variant} standard
 * @param {(setup: Setup) => Action[]} actionsFor
 */
export function buttonsForNextGame(standard, actionsFor) {
  return setupButtons(actionsFor, asSetup(standard), () => nextSetup(standard));
}

/** @param {ReturnType<typeof nextGame>} next */
function playButton(next) {
  const { seats, said, dice, headStart } = next;
  const players = taken(seats).map((seat, index) => {
    const [name, count] = [seatName(seat), headStart.steps[index]];
    const steps = html("span", { class: "head-start-badge" }, stairs(), count);
    return {
      told: count ? t("players.ahead", { name, count }) : name,
      drawn: html("span", {}, portrait(seat), count > 0 && steps),
    };
  });
  const told = players.map((player) => player.told);
  if (headStart.keepEven) told.push(t("players.keep_even"));
  const notes = said.map((message) => say(message));
  if (dice === "real") notes.push(t("web.dice.real"));
  return button(
    { class: "button primary large play", "data-key": `play ${next.game}` },
    async () => openTable(await openingFor(next)),
    html("span", { class: "play-word" }, icon("play"), t("players.play")),
    html(
      "span",
      { class: "play-players" },
      spokenAs(
        told.join(", "),
        players.map(({ drawn }) => drawn),
        headStart.keepEven && icon(SCALES),
      ),
    ),
    notes.length > 0 && html("small", {}, notes.join(" · ")),
  );
}
