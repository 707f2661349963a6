// What the table says and offers when a seat is open, or its player is not there.

import { changeDetector } from "../../changes.js";
import { html, refill } from "../../dom.js";
import { card } from "../../table/cards.js";
import { setPlayer } from "../../table/stand-ins.js";
import { actionButton } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { say, t } from "../../words.js";
import { invitationCard } from "./invitation.js";
import { householdSeats, joinCard } from "./join.js";

/** @import { Presence } from "./presence.js" */

// This wait is longer than a reload takes.
const AWAY_AFTER_MS = 4000;

/**
 * While a seat is open, those at the table invite and visitors are invited.
 * @param {Session} session
 * @param {Presence} presence
 */
export function waitingCard(session, presence) {
  const slot = html("div", { class: "waiting" });
  const start = html("div", { class: "row" });
  const changed = changeDetector("");
  presence.watch(() => {
    const { waiting, host, yours } = session.view;
    const wanted = !waiting ? "" : host || yours.length ? "invite" : "join";
    if (changed(wanted)) {
      refill(
        slot,
        wanted === "join" ? joinCard(session) : wanted && invitationCard(session, start),
      );
    }
    start.hidden = !(host || presence.hostIsAbsent);
  });
  start.append(
    actionButton({ label: t("online.start"), run: () => fillWithBots(session) }, "bare"),
  );
  return slot;
}

/** @param {Session} session */
async function fillWithBots(session) {
  for (const index of session.view.players.keys()) {
    if (session.view.players[index].open) await session.command(`bot ${index + 1}`);
  }
}

/** @param {Session} session */
export function watchingNote(session) {
  const note = html(
    "p",
    { class: "watching", role: "status" },
    t("online.watching"),
    householdSeats(session),
  );
  session.watch(({ yours, host, waiting }) => (note.hidden = yours.length > 0 || host || waiting));
  return note;
}

/**
 * Says why nothing happens, when the seat to move has been away or idle for a while.
 * @param {Session} session
 * @param {Presence} presence
 */
export function awayCard(session, presence) {
  const slot = html("div", { class: "away", role: "status" });
  const changed = changeDetector();
  let dismissed = "";
  let timer = 0;

  /** @param {string} wait Tells this wait from the next. */
  function show(wait) {
    const { players, seat } = session.view;
    const isAway = presence.status(seat) === "away";
    const text = t(isAway ? "online.away" : "online.idle", { who: say(players[seat - 1].title) });
    const run = () => {
      dismissed = wait;
      refill(slot);
    };
    const hand = mayHandToBot(session, presence, seat) && handToBotButton(session, seat);
    refill(slot, card(text, [hand, actionButton({ label: t("online.wait"), run })]));
  }
  presence.watch(() => {
    const { seat, ending, waiting, offer, changed_at } = session.view;
    const [status, absent] = [presence.status(seat), presence.isAbsent(seat)];
    const missing = status === "away" || (status === "here" && absent);
    const wait = missing && !(ending || waiting || offer) ? `${changed_at} ${status}` : "";
    if (!changed([wait, absent])) return;
    clearTimeout(timer);
    if (!wait || !absent) refill(slot);
    if (wait && wait !== dismissed) timer = setTimeout(show, absent ? 0 : AWAY_AFTER_MS, wait);
  });
  return slot;
}

/**
 * The buttons with which this device may change who plays another's seat.
 * @param {Session} session
 * @param {Presence} presence
 * @param {number} seat
 */
export function seatButtons(session, presence, seat) {
  const { host, players } = session.view;
  const { bot, stand_in } = players[seat - 1];
  const mayReopen = host && (presence.isAbsent(seat) || Boolean(bot && !stand_in));
  return [
    mayHandToBot(session, presence, seat) && handToBotButton(session, seat),
    mayReopen && actionButton({ label: t("online.reopen"), run: () => reopen(session, seat) }),
  ];
}

/**
 * @param {Session} session
 * @param {Presence} presence
 * @param {number} seat
 */
function mayHandToBot({ view }, presence, seat) {
  const status = presence.status(seat);
  if (status === "open") return view.host || presence.hostIsAbsent;
  return status !== "bot" && presence.isAbsent(seat);
}

/**
 * @param {Session} session
 * @param {number} seat
 */
function handToBotButton(session, seat) {
  return actionButton({ label: t("online.hand"), run: () => setPlayer(session, seat, "bot") });
}

/**
 * @param {Session} session
 * @param {number} seat
 */
async function reopen(session, seat) {
  const who = say(session.view.players[seat - 1].owner);
  if (await confirmed(t("online.reopen"), t("online.reopen.question", { who }))) {
    await session.command(`reopen ${seat}`);
  }
}
