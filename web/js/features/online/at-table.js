// What an online table has that a table at one device does not.

import { same } from "../../changes.js";
import { setAttributes } from "../../dom.js";
import { showPage } from "../../router.js";
import { iconButton } from "../../ui/controls.js";
import { toast } from "../../ui/notify.js";
import { say, t } from "../../words.js";
import { keepDiceHonest } from "./dice-notes.js";
import { finishInterruptedJoin, followOtherTabs } from "./join.js";
import { closedOfferCard, offerCard } from "./offers.js";
import { openPeople } from "./people.js";
import { Presence } from "./presence.js";
import { reactionBubbles } from "./reactions.js";
import { awayCard, waitingCard, watchingNote } from "./seats.js";
import yourTurnIcon from "./your-turn.svg";

/** @param {OpenTable} table */
export function setUpOnlineTable({ session, tools, overlay, area, signal }) {
  if (signal.aborted) return;
  const presence = new Presence(session, signal);
  const people = () => openPeople(session, presence);
  tools.append(iconButton({ label: t("online.people"), icon: "people", run: people }));
  overlay.append(
    waitingCard(session, presence),
    awayCard(session, presence),
    reactionBubbles(session),
  );
  const { shelf } = area.stage;
  shelf.append(closedOfferCard(session), watchingNote(session));
  const offer = offerCard(session, presence);
  session.watch(({ waiting }) => {
    // An invitation covers the shelf.
    const place = waiting ? overlay : shelf;
    if (offer.parentNode !== place) place.insertBefore(offer, waiting ? place.firstChild : null);
  });
  presence.watch(() => markBurghs(session.view, presence, area.stage.board));
  // A page is laid out for one variant.
  const { rules } = session.view;
  session.on("view", (view) => same(view.rules, rules) || showPage());
  session.on("other", ({ type, reason }) => type === "error" && toast(say(reason)));
  finishInterruptedJoin(session);
  followOtherTabs(session, signal);
  keepDiceHonest(session);
  showTurnInTab(session, signal);
}

/**
 * @param {View} view
 * @param {Presence} presence
 * @param {import("../../table/board.js").Board} board
 */
function markBurghs({ players, yours }, presence, board) {
  players.forEach((_, index) => {
    const burgh = board.burgh(index + 1);
    const nameplate = burgh.querySelector(".nameplate");
    burgh.dataset.presence = presence.status(index + 1);
    const you = yours.includes(index + 1) && t("online.you");
    if (nameplate) setAttributes(nameplate, { "data-you": you });
  });
}

/**
 * Has the tab's title and icon say when the table is waiting for you.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function showTurnInTab(session, signal) {
  const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  const usualIcon = icon.href;
  const usualTitle = `${t(`${session.view.game}.name`)} · Torreón`;

  function sign() {
    if (signal.aborted) return;
    const { turn, offer, yours } = session.view;
    const asked = offer && yours.length && !yours.some((seat) => offer.agreed.includes(seat));
    const reason = turn ? "online.tab.turn" : asked && "online.tab.asked";
    document.title = reason ? `● ${t(reason)} · ${usualTitle}` : usualTitle;
    const wanted = reason ? yourTurnIcon : usualIcon;
    if (icon.href !== wanted) icon.href = wanted;
  }
  session.on("view", sign);
  signal.addEventListener("abort", () => (icon.href = usualIcon));
  // The delay lets the router set the page's title first.
  setTimeout(sign);
}
