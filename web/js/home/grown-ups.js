// Everything on the home page that a child does not need, folded away.

import { icon } from "../art/icons.js";
import { html } from "../dom.js";
import { features, lobby, setupAddress } from "../lobby.js";
import { restoreBackup, saveBackup } from "../players/backup.js";
import { go, saveInHistory, savedInHistory } from "../router.js";
import { actionButton, fieldset } from "../ui/controls.js";
import { pickFile } from "../ui/files.js";
import { preferencesAction } from "../ui/preferences.js";
import { t } from "../words.js";
import { buttonsForNextGame } from "./game-card.js";
import { openFromFile } from "./open-file.js";

/** @param {HTMLElement} finishedGames */
export function grownUps(finishedGames) {
  const actions = [
    { label: t("players.backup"), icon: "download", run: saveBackup },
    { label: t("players.restore"), icon: "upload", run: () => pickFile(restoreBackup) },
    { label: t("web.import"), icon: "upload", run: openFromFile },
    preferencesAction(),
    ...features.flatMap((feature) => feature.homeActions?.() ?? []),
  ];
  const general = actions.map((action) => actionButton(action));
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
    html("div", { class: "stack" }, html("div", { class: "menu" }, general), games, finishedGames),
  );
  return fold;
}
