// Who is at the table, and what can be done about each seat.

import { banner } from "../../art/heraldry.js";
import { html, refill } from "../../dom.js";
import { reclaimAction } from "../../table/stand-ins.js";
import { actionButton, fieldset } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { say, t } from "../../words.js";
import { invitation } from "./invitation.js";
import { joinForm } from "./join.js";
import { reactionButtons } from "./reactions.js";
import { seatButtons } from "./seats.js";

/** @import { Presence } from "./presence.js" */

/**
 * @param {Session} session
 * @param {Presence} presence
 */
export function openPeople(session, presence) {
  const { yours, host, waiting } = session.view;
  const list = html("ul", { class: "plain-list people" });
  const spectators = html("small");
  const stop = presence.watch(() => {
    // The table then has the invitation, or the game, to show.
    if (session.view.waiting !== waiting) list.closest("dialog")?.close();
    refill(
      list,
      session.view.players.map((_, index) => person(session, presence, index + 1)),
    );
    spectators.textContent = t("online.spectators", { count: presence.spectators });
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
 * @param {Presence} presence
 * @param {number} seat
 */
function person(session, presence, seat) {
  const { players, yours } = session.view;
  const { burgh, owner, own_bot } = players[seat - 1];
  const status = presence.status(seat);
  const mine = yours.includes(seat);
  return html(
    "li",
    { "data-presence": status },
    banner(burgh),
    html(
      "span",
      {},
      html("bdi", { class: "name one-line" }, say(owner)),
      own_bot && html("small", {}, t("own_bot.kind")),
      html("small", {}, t(`online.status.${mine && status === "here" ? "you" : status}`)),
    ),
    html(
      "div",
      { class: "seat-buttons" },
      seatButtons(session, presence, seat),
      mine && status === "bot" && actionButton(reclaimAction(session, seat), "primary"),
    ),
  );
}
