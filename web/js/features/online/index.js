// Playing with people elsewhere.

import { go } from "../../router.js";
import { t } from "../../words.js";
import { setUpOnlineTable } from "./at-table.js";
import { dicePage, openDiceDialog, openFileCheck } from "./dice-dialog.js";
import { inviteFriend } from "./invitation.js";
import { codePage } from "./join.js";
import { claimPage, openMoveDialog } from "./move-seat.js";
import { offerCard } from "./offers.js";
import { openPhoneDialog } from "./phone-dialog.js";

const DIE = "M5 4h14l1 1v14l-1 1H5l-1-1V5zM8 12.5l3 3 5-6.5";
const PHONE = "M8 3h9v18H8v-4M8 7V3M2 12h10M9 9l3 3-3 3";

/**
 * @param {Session} session
 * @param {View} [game]
 * @returns {Required<Action>[]}
 */
function diceActions(session, game) {
  const { online, dice } = session.view;
  const run = () => openDiceDialog(session, game ?? session.view);
  return online && dice === "server" ? [{ label: t("online.dice"), icon: DIE, run }] : [];
}

/** @returns {Action[]} */
function phoneActions() {
  const isPhone = matchMedia("(pointer: coarse)").matches;
  return isPhone ? [] : [{ label: t("phone.title"), icon: PHONE, run: openPhoneDialog }];
}

/** @type {Feature} */
export default {
  routes: [
    { pattern: /^\/join$/, page: codePage },
    { pattern: /^\/claim\/([\w-]+)\/([\w-]+)$/, page: claimPage },
    { pattern: /^\/dice$/, page: dicePage },
  ],
  mastheadActions: () => [{ label: t("online.code.title"), icon: "link", run: () => go("/join") }],
  homeActions: phoneActions,
  fileActions: (file) => [{ label: t("online.dice"), icon: DIE, run: () => openFileCheck(file) }],
  cardActions: (setup) => [
    { label: t("online.invite_friend"), icon: "link", run: () => inviteFriend(setup) },
  ],
  seatKinds: () => [{ value: "open", label: t("online.seat.open") }],
  tableActions(session) {
    const run = () => openMoveDialog(session);
    const { host, yours } = session.view;
    const move = { label: t("online.move"), icon: PHONE, run };
    return [...diceActions(session), ...(host || yours.length ? [move] : [])];
  },
  endingActions: diceActions,
  replayActions: diceActions,
  atReplay: (session, overlay) => overlay.append(offerCard(session)),
  atTable(table) {
    if (table.session.view.online) setUpOnlineTable(table);
  },
};
