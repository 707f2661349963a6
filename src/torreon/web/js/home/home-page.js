import { fill, html } from "../dom.js";
import { faceOf } from "../games/index.js";
import { features, lobby } from "../lobby.js";
import { go } from "../router.js";
import { openTable } from "../table/open-table.js";
import { importRecord } from "../table/records.js";
import { actionButton, button } from "../ui/buttons.js";
import { preferencesButton, switchLanguage } from "../ui/preferences.js";
import { language, languageTag, t } from "../words.js";
import { finishedGames, refreshSavedGames, unfinishedGames } from "./saved-games.js";

const DEFAULT_RIVAL = "medium";

export function homePage() {
  const first = features.flatMap((feature) => feature.mastheadActions?.() ?? []);
  const actions = [
    ...features.flatMap((feature) => feature.homeActions?.() ?? []),
    { label: t("web.import"), icon: "upload", run: importRecord },
  ];
  const [unfinished, finished] = [unfinishedGames, finishedGames].map(slotFor);
  refreshSavedGames().then((changed) => {
    if (!changed) return;
    fill(unfinished, unfinishedGames());
    fill(finished, finishedGames());
  });
  return html(
    "div",
    { class: "sheet home" },
    html(
      "header",
      { class: "masthead" },
      html("div", { class: "bar" }, links(first), languageButtons(), preferencesButton()),
      html("h1", {}, "Torreón"),
      html("p", {}, t("web.tagline")),
    ),
    html(
      "main",
      { class: "sheet-body" },
      unfinished,
      html(
        "div",
        { class: "games" },
        lobby.games.map(({ standard }) => gameCard(standard)),
      ),
      html("div", { class: "card" }, links(actions)),
      finished,
    ),
  );
}

/** @param {() => import("../dom.js").Child} draw */
function slotFor(draw) {
  return html("div", { class: "saved-slot" }, draw());
}

/** @param {Action[]} actions */
function links(actions) {
  return html(
    "div",
    { class: "links" },
    actions.map((action) => actionButton(action, "bare")),
  );
}

function languageButtons() {
  const others = Object.entries(lobby.languages).filter(([code]) => code !== language());
  return others.map(([code, name]) =>
    button({ class: "button bare", lang: languageTag(code) }, () => switchLanguage(code), name),
  );
}

/** @param {Variant} variant */
function gameCard(variant) {
  const { game } = variant;
  /** @param {string} rival */
  const against = (rival) => () => openTable({ game, seats: ["human", rival] });
  const ways = [
    { label: t("web.play_two"), icon: "people", run: against("human") },
    ...features.flatMap((feature) => feature.playActions?.(variant) ?? []),
    { label: t("web.options"), icon: "sliders", run: () => go(`/new/${game}`) },
  ];
  const more = features.flatMap((feature) => feature.gameActions?.(variant) ?? []);
  return html(
    "section",
    { class: "card game-card", "aria-label": t(`${game}.name`), "data-game": game },
    html("div", { class: "cover" }, faceOf(game).cover(variant.rules)),
    html("h2", {}, t(`${game}.name`)),
    html("p", {}, t(`${game}.blurb`)),
    actionButton(
      { label: t("web.play_bot"), icon: "play", run: against(DEFAULT_RIVAL) },
      "primary large",
    ),
    html(
      "div",
      { class: "tiles" },
      ways.map((action) => actionButton(action)),
    ),
    links(more),
    html("small", {}, t(`${game}.credit`)),
  );
}
