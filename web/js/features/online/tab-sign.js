// The tab's title and icon say when the table is waiting for you.

import { t } from "../../words.js";
import yourTurnIcon from "./your-turn.svg";

/**
 * @param {import("../../table/session.js").Session} session
 * @param {AbortSignal} signal
 */
export function signTurnInTab(session, signal) {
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
  // After the router, which titles each new page.
  setTimeout(sign);
}
