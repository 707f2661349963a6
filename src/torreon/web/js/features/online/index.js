// Playing with people elsewhere. Everything but these entry points loads when it is needed.

import { go } from "../../router.js";
import { t } from "../../words.js";
import { Company } from "./company.js";

const DIE = "M5 4h14l1 1v14l-1 1H5l-1-1V5zM8 12.5l3 3 5-6.5";
const PHONE = "M8 3h9v18H8v-4M8 7V3M2 12h10M9 9l3 3-3 3";

/** @typedef {import("../../table/session.js").Session} Session */

/**
 * @param {Session} session
 * @param {View} [game]
 * @returns {Required<Action>[]}
 */
function diceActions(session, game) {
  const { online, dice } = session.view;
  const run = async () =>
    (await import("./dice-dialog.js")).openDiceDialog(session, game ?? session.view);
  return online && dice === "server" ? [{ label: t("online.dice"), icon: DIE, run }] : [];
}

/** @returns {Action[]} */
function phoneActions() {
  const run = async () => (await import("./phone-dialog.js")).openPhoneDialog();
  const isOneAlready = matchMedia("(pointer: coarse)").matches;
  return isOneAlready ? [] : [{ label: t("phone.title"), icon: PHONE, run }];
}

/** @type {Feature} */
export default {
  stylesheet: new URL("online.css", import.meta.url),
  routes: [
    { pattern: /^\/join$/, page: async () => (await import("./code-page.js")).codePage() },
    {
      pattern: /^\/claim\/([\w-]+)\/([\w-]+)$/,
      page: async (visit) => (await import("./move-seat.js")).claimPage(visit),
    },
    { pattern: /^\/dice$/, page: async () => (await import("./dice-dialog.js")).dicePage() },
  ],
  mastheadActions: () => [{ label: t("online.code.title"), icon: "link", run: () => go("/join") }],
  homeActions: phoneActions,
  fileActions(file) {
    const run = async () => (await import("./dice-dialog.js")).openFileCheck(file);
    return [{ label: t("online.dice"), icon: DIE, run }];
  },
  playActions: ({ game }) => [
    {
      label: t("online.invite_friend"),
      icon: "link",
      run: async () => (await import("./invitation.js")).inviteFriend(game),
    },
  ],
  seatKinds: () => [{ value: "open", label: t("online.seat.open") }],
  tableActions(session) {
    const run = async () => (await import("./move-seat.js")).openMoveDialog(session);
    const { host, yours } = session.view;
    const move = { label: t("online.move"), icon: PHONE, run };
    return [...diceActions(session), ...(host || yours.length ? [move] : [])];
  },
  endingActions: diceActions,
  replayActions: diceActions,
  async atTable(table) {
    if (!table.session.view.online) return;
    // Presence can arrive before the module does.
    const company = new Company(table.session);
    (await import("./at-table.js")).attend(table, company);
  },
};
