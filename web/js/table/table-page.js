import { banner } from "../art/heraldry.js";
import { fill, html } from "../dom.js";
import { features } from "../lobby.js";
import { actionButton, iconButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { topBar } from "../ui/sheet.js";
import { say, t } from "../words.js";
import { connectionCard, endlessCard } from "./cards.js";
import { endCard } from "./end-card.js";
import { Log } from "./log.js";
import { openMenu, replayAction } from "./menu.js";
import { nextRivalButton } from "./next-rival.js";
import { byBanner } from "./open-table.js";
import { PlayArea } from "./play-area.js";
import { Session } from "./session.js";
import { standInCard } from "./stand-ins.js";
import { keepAwake } from "./wake-lock.js";

/** @param {Visit} visit */
export async function tablePage({ parts: [id], signal }) {
  const session = await Session.open(id, signal);
  const area = new PlayArea(session.view.game, {
    send: (command) => session.command(command),
    ending: (view) => endingActions(session, view),
    offersKeepRolling: true,
    signal,
  });
  const log = new Log(session);
  const side = html("aside", { class: "side card" }, html("h2", {}, t("web.log")), log.list);
  const { overlay } = area.stage;
  overlay.append(connectionCard(session));
  area.stage.shelf.append(standInCard(session), endlessCard(session), endCard(session, signal));
  session.watch((view) => area.show(view));
  keepAwake(session, signal);

  const tools = html("div", { class: "tools" });
  const bar = topBar(t(`${session.view.game}.name`), [
    scoreboard(session),
    tools,
    undoButton(session),
    logButton(log, side),
    iconButton({ label: t("web.menu"), icon: "menu", run: () => openMenu(session) }),
  ]);
  for (const feature of features) feature.atTable?.({ session, tools, overlay, area, signal });
  requestAnimationFrame(() => log.scrollToEnd());
  return html("div", { class: "table" }, bar, html("main", {}, area.element, log.voice), side);
}

/**
 * @param {Session} session
 * @param {TableView} view
 */
function endingActions(session, view) {
  const rematch = {
    label: t("web.rematch"),
    icon: "rematch",
    run: () => session.command("rematch"),
  };
  const others = features.flatMap((feature) => feature.endingActions?.(session) ?? []);
  const tiles = html(
    "div",
    { class: "tiles" },
    view.can.includes("rematch") && actionButton(rematch, "primary"),
    nextRivalButton(session.view),
    [replayAction(session), ...others].map((action) => actionButton(action)),
  );
  return [tiles];
}

/** @param {Session} session */
function undoButton(session) {
  // A quick second press waits for the first, which may leave nothing to undo or await an answer.
  const possible = () => session.view.can.includes("undo") && session.view.offer?.what !== "undo";
  const run = () => possible() && session.command("undo");
  const undo = iconButton({ label: t("web.undo"), icon: "undo", run }, { "data-repeats": true });
  session.watch((view) => (undo.disabled = !view.can.includes("undo")));
  return undo;
}

/**
 * On a narrow screen the log has no room beside the table, so it moves into a dialog.
 * @param {Log} log
 * @param {HTMLElement} side
 */
function logButton(log, side) {
  function run() {
    openDialog(t("web.log"), log.list).addEventListener("close", () => side.append(log.list));
    log.scrollToEnd();
  }
  return iconButton(
    { label: t("web.log"), icon: "log", run },
    { class: "icon-button narrow-only" },
  );
}

/**
 * The games won so far, in an order that a rematch does not change.
 * @param {Session} session
 */
function scoreboard(session) {
  const score = html("p", { class: "score", role: "img" });
  session.watch(({ players, number, result }) => {
    const ordered = byBanner(players);
    const wins = ordered.map((player) => `${say(player.owner)} ${player.wins}`);
    score.hidden = number === 1 && !result;
    score.setAttribute("aria-label", t("web.score", { wins }));
    fill(
      score,
      ordered.map((player) => html("span", {}, banner(player.burgh), player.wins)),
    );
  });
  return score;
}
