// Who is at the table, and the seats that a bot looks after while their players are away.

import { banner } from "../../art/heraldry.js";
import { html, refill } from "../../dom.js";
import { card } from "../../table/cards.js";
import { reclaimAction, setPlayer } from "../../table/stand-ins.js";
import { actionButton, fieldset } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { say, t } from "../../words.js";
import { invitation } from "./invitation.js";
import { joinForm } from "./join.js";
import { reactionButtons } from "./reactions.js";

/** @typedef {import("../../table/session.js").Session} Session */
/** @typedef {import("./company.js").Company} Company */

// Longer than a reload takes.
const AWAY_AFTER_MS = 4000;

/**
 * @param {Session} session
 * @param {Company} company
 */
export function openPeople(session, company) {
  const { yours, host, waiting } = session.view;
  const list = html("ul", { class: "people" });
  const spectators = html("small");
  const stop = company.watch(() => {
    refill(
      list,
      session.view.players.map((_, index) => person(session, company, index + 1)),
    );
    spectators.textContent = t("online.spectators", { count: company.spectators });
  });
  const dialog = openDialog(
    t("online.people"),
    yours.length > 0 &&
      fieldset(
        t("online.react"),
        reactionButtons(session, () => dialog.close()),
      ),
    waiting && !yours.length && !host && joinForm(session),
    fieldset(t("online.players"), list, spectators),
    fieldset(t(waiting ? "online.invite" : "online.invite_to_watch"), invitation(session)),
  );
  dialog.addEventListener("close", stop);
}

/**
 * @param {Session} session
 * @param {Company} company
 * @param {number} seat
 */
function person(session, company, seat) {
  const { players, yours, host } = session.view;
  const { burgh, owner } = players[seat - 1];
  const status = company.status(seat);
  const mine = yours.includes(seat);
  return html(
    "li",
    { "data-presence": status },
    banner(burgh),
    html(
      "span",
      {},
      html("bdi", { class: "name" }, say(owner)),
      html("small", {}, t(`online.status.${mine && status === "here" ? "you" : status}`)),
    ),
    host && (status === "open" || status === "away") && handButton(session, seat),
    mine && status === "bot" && actionButton(reclaimAction(session, seat), "primary"),
  );
}

/**
 * Says why nothing happens, when the seat to move has been away for a while.
 * @param {Session} session
 * @param {Company} company
 */
export function awayCard(session, company) {
  const slot = html("div", { class: "away", role: "status" });
  let awaited = 0;
  let timer = 0;

  function show() {
    const { players, host } = session.view;
    const wait = actionButton({ label: t("online.wait"), run: () => refill(slot) });
    const text = t("online.away", { who: say(players[awaited - 1].title) });
    refill(slot, card(text, [host && handButton(session, awaited), wait]));
  }
  company.watch(() => {
    const { seat, ending, waiting } = session.view;
    const missing = !ending && !waiting && company.status(seat) === "away" ? seat : 0;
    if (missing === awaited) return;
    awaited = missing;
    clearTimeout(timer);
    refill(slot);
    if (awaited) timer = setTimeout(show, AWAY_AFTER_MS);
  });
  return slot;
}

/**
 * @param {Session} session
 * @param {number} seat
 */
function handButton(session, seat) {
  const run = () => setPlayer(session, seat, "bot");
  return actionButton({ label: t("online.hand"), run });
}
