// What a child needs: who is playing, the games, and the players' towns.

import { fill, html, refill } from "../dom.js";
import { HOUSEHOLD_KEYS, onServer, syncHousehold } from "../household.js";
import { features, lobby } from "../lobby.js";
import { isOutage } from "../outages.js";
import { LineUpRow } from "../players/line-up-row.js";
import { nameOf, people } from "../players/people.js";
import { storageNotice } from "../players/person-dialog.js";
import { winCount } from "../players/town-page.js";
import { townDrawing } from "../players/town.js";
import { watchStore } from "../storage.js";
import { actionButton, button } from "../ui/controls.js";
import { report } from "../ui/notify.js";
import { switchLanguage } from "../ui/preferences.js";
import { language, languageTag, t } from "../words.js";
import { gameCard } from "./game-card.js";
import { grownUps } from "./grown-ups.js";
import { finishedGames, unfinishedGames } from "./saved-games.js";

// A quick tap on Play then finds the open connection free, and need not wait for a new one.
const REFRESH_AFTER_MS = 400;

/** @param {Visit} visit */
export function homePage({ signal }) {
  const games = html("div", { class: "games" });
  const towns = html("nav", { class: "towns", "aria-label": t("players.towns") });
  const unfinished = html("div", { class: "saved-slot" });
  const finished = html("div", { class: "saved-slot" });
  function draw() {
    refill(games, ...lobby.games.map(({ standard }) => gameCard(standard)));
    refill(towns, people().length ? people().map(townLink) : noPlayers());
    fill(unfinished, unfinishedGames());
    fill(finished, finishedGames());
  }
  const lineUp = new LineUpRow(draw);
  lineUp.show();
  draw();
  // Otherwise Play would start, and so keep, a head start that has since moved.
  watchStore(HOUSEHOLD_KEYS, signal, () => {
    lineUp.show();
    draw();
  });
  const refresh = () => syncHousehold().catch((error) => isOutage(error) || report(error));
  setTimeout(() => signal.aborted || refresh(), REFRESH_AFTER_MS);
  return html(
    "div",
    { class: "sheet home" },
    masthead(),
    html(
      "main",
      { class: "sheet-body" },
      lineUp.element,
      games,
      unfinished,
      towns,
      grownUps(finished, signal),
    ),
  );
}

function noPlayers() {
  const note = onServer ? t("household.none") : t("household.none.site");
  return html("p", { class: "card no-players" }, html("small", {}, note), storageNotice());
}

function masthead() {
  const first = features.flatMap((feature) => feature.mastheadActions?.() ?? []);
  const links = html("div", { class: "links" }, ...first.map((one) => actionButton(one, "bare")));
  return html(
    "header",
    { class: "masthead" },
    html("div", { class: "bar" }, links, languageButtons()),
    html("h1", {}, "Torreón"),
    html("p", {}, t("web.tagline")),
  );
}

function languageButtons() {
  const others = Object.entries(lobby.languages).filter(([code]) => code !== language());
  return others.map(([code, name]) =>
    button({ class: "button bare", lang: languageTag(code) }, () => switchLanguage(code), name),
  );
}

/** @param {Person} person */
function townLink(person) {
  const name = html("bdi", { class: "one-line" }, nameOf(person));
  return html(
    "a",
    { class: "card town-card", href: `#/town/${person.id}` },
    townDrawing(person),
    html("span", { class: "town-caption" }, name, winCount(person)),
  );
}
