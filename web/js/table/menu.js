// Everything that can be done at a table besides moving.

import { icon } from "../art/icons.js";
import { fill, html } from "../dom.js";
import { features, lobby } from "../lobby.js";
import { go } from "../router.js";
import { recall, remember } from "../storage.js";
import { actionButton, button, chips, fieldset } from "../ui/controls.js";
import { ask, openDialog } from "../ui/dialog.js";
import { keepsRolling, preferenceFields, switchKeepRolling } from "../ui/preferences.js";
import { playSound } from "../ui/sound.js";
import { variantActions, variantName } from "../variants/actions.js";
import { chooseRules } from "../variants/rules-dialog.js";
import { say, t } from "../words.js";
import { stopAction } from "./cards.js";
import { earlierGamesActions, gamePage } from "./earlier-games.js";
import { keepRollingPicture } from "./keep-rolling.js";
import { byBanner, restart, setupOf } from "./open-table.js";
import { exportAction } from "./records.js";
import { reclaimAction, reclaimable, setPlayer } from "./stand-ins.js";

/** @typedef {{ isOn(): boolean, turn(on: boolean): void, picture(on: boolean): Element }} Switch */

/** @type {Switch} */
const SOUND = {
  isOn: () => recall("sound") !== "off",
  picture: (on) => icon(on ? "sound" : "muted"),
  turn(on) {
    remember("sound", on ? "on" : "off");
    playSound("rise");
  },
};
/** @type {Switch} */
const ROLLING = { isOn: keepsRolling, picture: keepRollingPicture, turn: switchKeepRolling };

/**
 * The few things that a child may want, as large pictures. The rest are a step away.
 * @param {Session} session
 */
export function openMenu(session) {
  const { view } = session;
  const resign = { label: t("web.resign"), icon: "flag", run: () => resignSeat(session) };
  const preferences = () =>
    openDialog(t("web.preferences"), session.token && paceField(session), preferenceFields());
  const actions = [
    ...reclaimable(view).map((seat) => reclaimAction(session, seat)),
    replayAction(session),
    ...(view.can.includes("resign") ? [resign] : []),
    { label: t("web.preferences"), icon: "sliders", run: preferences },
    { label: t("table.more"), icon: "more", run: () => openMore(session) },
  ];
  const rolls = view.dice !== "real" && view.yours.length > 0;
  const switches = [
    pictureSwitch(t("web.sound"), SOUND),
    rolls && pictureSwitch(t("table.keep_rolling"), ROLLING),
  ];
  const tiles = html("div", { class: "picture-menu" }, switches, actions.map(closingButton));
  openDialog(t("web.menu"), tiles);
}

/**
 * A large switch for one of this browser's preferences.
 * @param {string} label
 * @param {Switch} setting
 */
function pictureSwitch(label, { isOn, turn, picture }) {
  const element = button({ "data-key": label, "data-repeats": true }, () => {
    turn(!isOn());
    draw();
  });
  function draw() {
    element.setAttribute("aria-pressed", String(isOn()));
    fill(element, picture(isOn()), html("span", {}, label));
  }
  draw();
  return element;
}

/** @param {Session} session */
async function openMore(session) {
  const { view } = session;
  const setup = await setupOf(view);
  const options = { without: "players", label: t("table.restart") };
  const change = {
    label: t("table.change_rules"),
    icon: "sliders",
    run: () => chooseRules([setup], (chosen) => restart(session, chosen), options),
  };
  const actions = [
    ...(view.yours.length ? [change] : []),
    ...variantActions(setup, byBanner(view.players)),
  ];
  /** @param {Action[]} actions */
  const list = (actions) => html("div", { class: "menu" }, actions.map(closingButton));
  openDialog(
    t("table.more"),
    list(rarerActions(session)),
    fieldset(variantName(setup), list(actions)),
  );
}

/**
 * A button that closes its dialog before it acts.
 * @param {Action} action
 */
function closingButton(action) {
  const element = actionButton({
    ...action,
    run() {
      element.closest("dialog")?.close();
      return action.run();
    },
  });
  return element;
}

/**
 * @param {Session} session
 * @returns {Action[]}
 */
function rarerActions(session) {
  return [
    ...features.flatMap((feature) => feature.tableActions?.(session) ?? []),
    ...earlierGamesActions(session),
    exportAction(session),
    ...(session.view.can.includes("draw") ? [stopAction(session)] : []),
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
  const row = chips("pace", options, session.view.pace, (pace) => {
    remember("pace", pace);
    return session.insist(`pace ${pace}`, (view) => view.pace === pace);
  });
  return fieldset(t("web.pace"), row);
}
