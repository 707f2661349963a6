// What an online table has that a table at one device does not.

import { setAttributes } from "../../dom.js";
import { showPage } from "../../router.js";
import { iconButton } from "../../ui/buttons.js";
import { toast } from "../../ui/notify.js";
import { say, t } from "../../words.js";
import { Absences } from "./absences.js";
import { finishInterruptedJoin, followOtherTabs } from "./join.js";
import { keepDiceHonest } from "./luck.js";
import { closedOfferCard, offerCard } from "./offers.js";
import { openPeople } from "./people.js";
import { reactionBubbles } from "./reactions.js";
import { awayCard, waitingCard, watchingNote } from "./seats.js";
import { signTurnInTab } from "./tab-sign.js";

/**
 * @param {OpenTable} table
 * @param {import("./company.js").Company} company
 */
export function attend({ session, tools, overlay, area, signal }, company) {
  if (signal.aborted) return;
  const absences = new Absences(session, company, signal);
  const people = () => openPeople(session, company, absences);
  tools.append(iconButton({ label: t("online.people"), icon: "people", run: people }));
  overlay.append(
    waitingCard(session, absences),
    awayCard(session, company, absences),
    reactionBubbles(session),
  );
  const { shelf } = area.stage;
  shelf.append(closedOfferCard(session), watchingNote(session));
  const offer = offerCard(session, absences);
  session.watch(({ waiting }) => {
    // An invitation covers the shelf.
    const place = waiting ? overlay : shelf;
    if (offer.parentNode !== place) place.insertBefore(offer, waiting ? place.firstChild : null);
  });
  company.watch(() => markBurghs(session.view, company, area.stage.board));
  // A page is laid out for one variant.
  const rules = JSON.stringify(session.view.rules);
  session.on("view", (view) => JSON.stringify(view.rules) === rules || showPage());
  session.on("other", ({ type, message }) => type === "error" && toast(say(message)));
  finishInterruptedJoin(session);
  followOtherTabs(session, signal);
  keepDiceHonest(session);
  signTurnInTab(session, signal);
}

/**
 * @param {View} view
 * @param {import("./company.js").Company} company
 * @param {import("../../table/board.js").Board} board
 */
function markBurghs({ players, yours }, company, board) {
  players.forEach((_, index) => {
    const burgh = board.burgh(index + 1);
    const nameplate = burgh.querySelector(".nameplate");
    burgh.dataset.presence = company.status(index + 1);
    const you = yours.includes(index + 1) && t("online.you");
    if (nameplate) setAttributes(nameplate, { "data-you": you });
  });
}
