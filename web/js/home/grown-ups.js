// Everything on the home page that a child does not need, folded away.

import { icon } from "../art/icons.js";
import { changeDetector } from "../changes.js";
import { fill, html } from "../dom.js";
import { features, lobby, setupAddress } from "../lobby.js";
import { restoreBackup, saveBackup } from "../players/backup.js";
import { go, saveInHistory, savedInHistory } from "../router.js";
import { watchStore } from "../storage.js";
import { actionButton, fieldset } from "../ui/controls.js";
import { pickFile } from "../ui/files.js";
import { preferencesAction } from "../ui/preferences.js";
import { t } from "../words.js";
import { buttonsForNextGame } from "./game-card.js";
import { openFromFile } from "./open-file.js";

function generalActions() {
  return [
    { label: t("players.backup"), icon: "download", run: saveBackup },
    { label: t("players.restore"), icon: "upload", run: () => pickFile(restoreBackup) },
    { label: t("web.import"), icon: "upload", run: openFromFile },
    preferencesAction(),
    ...features.flatMap((feature) => feature.homeActions?.() ?? []),
  ];
}

/**
 * @param {HTMLElement} finishedGames
 * @param {AbortSignal} signal
 */
export function grownUps(finishedGames, signal) {
  const [menu, changed] = [html("div", { class: "menu" }), changeDetector()];
  function showMenu() {
    const actions = generalActions();
    if (!changed(actions.map(({ label }) => label))) return;
    const buttons = actions.map((action) => actionButton(action));
    fill(menu, buttons);
  }
  showMenu();
  // The server may say only later what this household is allowed to do.
  watchStore(/^household$/, signal, showMenu);

  const games = lobby.games.map(({ name, standard }) => {
    const credit = html("small", {}, t(`${name}.credit`));
    const buttons = buttonsForNextGame(standard, (setup) => [
      { label: t("web.options"), icon: "sliders", run: () => go(`/new/${setupAddress(setup)}`) },
      ...features.flatMap((feature) => feature.gameActions?.(setup) ?? []),
    ]);
    return fieldset(t(`${name}.name`), html("div", { class: "tiles" }, buttons), credit);
  });
  /** @type {HTMLDetailsElement} */
  const fold = html(
    "details",
    {
      class: "card grown-ups",
      open: savedInHistory().grownUps === true,
      ontoggle: () => fold.isConnected && saveInHistory({ grownUps: fold.open }),
    },
    html("summary", {}, icon("menu"), t("players.grown_ups")),
    html("div", { class: "stack" }, menu, games, finishedGames),
  );
  return fold;
}
