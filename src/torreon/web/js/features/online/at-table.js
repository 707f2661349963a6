// What an online table has that a table at one device does not.

import { html } from "../../dom.js";
import { iconButton } from "../../ui/buttons.js";
import { toast } from "../../ui/notify.js";
import { say, t } from "../../words.js";
import { invitationCard } from "./invitation.js";
import { finishInterruptedJoin, joinCard } from "./join.js";
import { keepDiceHonest } from "./luck.js";
import { awayCard, openPeople } from "./people.js";
import { reactionBubbles } from "./reactions.js";
import { signTurnInTab } from "./tab-sign.js";

/**
 * @param {OpenTable} table
 * @param {import("./company.js").Company} company
 */
export function attend({ session, tools, overlay, area, signal }, company) {
  if (signal.aborted) return;
  const people = () => openPeople(session, company);
  tools.append(iconButton({ label: t("online.people"), icon: "people", run: people }));
  overlay.append(waitingSlot(session), awayCard(session, company), reactionBubbles(session));
  company.watch(() => {
    session.view.players.forEach((_, index) => {
      area.stage.board.burgh(index + 1).dataset.presence = company.status(index + 1);
    });
  });
  session.on("other", ({ type, message }) => type === "error" && toast(say(message)));
  finishInterruptedJoin(session);
  keepDiceHonest(session);
  signTurnInTab(session, signal);
}

/**
 * While a seat is open, those at the table invite and visitors are invited.
 * @param {import("../../table/session.js").Session} session
 */
function waitingSlot(session) {
  const slot = html("div", { class: "waiting" });
  const { waiting, host, yours } = session.view;
  if (waiting) slot.append(host || yours.length ? invitationCard(session) : joinCard(session));
  session.on("view", (view) => view.waiting || slot.remove());
  return slot;
}
