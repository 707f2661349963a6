// Everything that can be done at a table besides moving.

import { html } from "../dom.js";
import { features, loadVariant, lobby } from "../lobby.js";
import { variantActions, variantName } from "../home/variant.js";
import { go } from "../router.js";
import { remember } from "../storage.js";
import { actionButton, chips, fieldset } from "../ui/buttons.js";
import { ask, confirmed, openDialog } from "../ui/dialog.js";
import { report } from "../ui/notify.js";
import { preferenceFields } from "../ui/preferences.js";
import { say, t } from "../words.js";
import { earlierGamesActions, gamePage } from "./earlier-games.js";
import { exportRecord } from "./records.js";
import { reclaimAction, reclaimable, setPlayer } from "./stand-ins.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export async function openMenu(session) {
  const variant = await loadVariant(session.view.game, session.view.rules);
  const byBurgh = [...session.view.players].sort((one, other) => one.burgh - other.burgh);
  const names = byBurgh.map(({ name }) => name);
  /** @param {Action[]} actions */
  const list = (actions) => html("div", { class: "menu" }, actions.map(closing));
  /** @param {Action} action */
  const closing = (action) =>
    actionButton({
      ...action,
      run() {
        dialog.close();
        Promise.resolve(action.run()).catch(report);
      },
    });
  const dialog = openDialog(
    t("web.menu"),
    list(tableActions(session)),
    fieldset(variantName(variant), list(variantActions(variant, names))),
    session.token && paceField(session),
    preferenceFields(),
  );
}

/**
 * @param {Session} session
 * @returns {Action[]}
 */
function tableActions(session) {
  const { can, tally } = session.view;
  const stop = {
    label: t(tally ? "web.count" : "web.draw"),
    icon: "truce",
    run: () => stopPlay(session),
  };
  const resign = { label: t("web.resign"), icon: "flag", run: () => resignSeat(session) };
  return [
    ...reclaimable(session.view).map((seat) => reclaimAction(session, seat)),
    ...features.flatMap((feature) => feature.tableActions?.(session) ?? []),
    replayAction(session),
    ...earlierGamesActions(session),
    { label: t("web.export"), icon: "download", run: () => exportRecord(session) },
    ...(can.includes("draw") ? [stop] : []),
    ...(can.includes("resign") ? [resign] : []),
  ];
}

/**
 * @param {Session} session
 * @returns {Action}
 */
export function replayAction(session) {
  const run = () => go(gamePage(session.id, "replay", session.view.number));
  return { label: t("web.replay"), icon: "replay", run };
}

/** @param {Session} session */
export async function stopPlay(session) {
  const { tally, players } = session.view;
  const counts = tally?.map((count, index) => `${say(players[index].title)} ${count}`) ?? [];
  const agreed = tally
    ? await confirmed(t("web.count"), t("web.count.question", { counts }))
    : await confirmed(t("web.draw"), t("web.draw.question"));
  if (agreed) await session.command("draw");
}

/** @param {Session} session */
async function resignSeat(session) {
  const { may_resign: seats, yours, players } = session.view;
  const shared = yours.length > 1;
  const answers = seats.map((seat) => ({
    value: seat,
    label: shared ? say(players[seat - 1].title) : t("web.resign"),
  }));
  const question = t(shared ? "web.resign.who" : "web.resign.question");
  const aside = players.length > 2 ? ` ${t("web.resign.stand_in")}` : "";
  const seat = await ask(t("web.resign"), question + aside, answers);
  if (seat) await setPlayer(session, seat, "resign");
}

/** @param {Session} session */
function paceField(session) {
  const options = lobby.paces.map((value) => ({ value, label: t(`web.pace.${value}`) }));
  const row = chips("pace", options, session.view.pace, async (pace) => {
    remember("pace", pace);
    // A bot's move can overtake the command, which is then dropped.
    for (let tries = 0; tries < 5 && session.view.pace !== pace; tries++) {
      await session.command(`pace ${pace}`);
    }
  });
  return fieldset(t("web.pace"), row);
}
