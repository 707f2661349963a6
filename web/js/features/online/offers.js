// Requests that need everybody's consent: the question, the wait, and how each one ended.

import { changeDetector } from "../../changes.js";
import { html, refill } from "../../dom.js";
import { go } from "../../router.js";
import { recall, remember } from "../../storage.js";
import { card, countQuestion } from "../../table/cards.js";
import { setPlayer } from "../../table/stand-ins.js";
import { actionButton } from "../../ui/controls.js";
import { listed, say, t } from "../../words.js";

/** @import { Presence } from "./presence.js" */

/**
 * @param {Session} session
 * @param {Presence} [presence] A replay has none, and shows only the question.
 */
export function offerCard(session, presence) {
  const slot = html("div", { role: "alert", class: "offer" });
  const changed = changeDetector();
  const backToTable = () => presence || go(`/table/${session.view.id}`);
  (presence ?? session).watch(() => {
    const { offer, yours, host, tally } = session.view;
    const absent = offer?.awaited.filter((seat) => presence?.isAbsent(seat)) ?? [];
    if (!changed([offer && { ...offer, seconds: 0, tally }, absent])) return;
    const agreed = offer && hasAgreed(offer, yours, host);
    if (agreed) refill(slot, presence && waiting(session, offer, absent));
    else refill(slot, offer && yours.length > 0 && question(session, offer, backToTable));
  });
  return slot;
}

/**
 * @param {Offer} offer
 * @param {number[]} yours
 * @param {boolean} host
 */
function hasAgreed({ agreed, by }, yours, host) {
  return yours.some((seat) => agreed.includes(seat)) || (host && by === 0);
}

/**
 * @param {Session} session
 * @param {Offer} offer
 * @param {() => unknown} agreed
 */
function question(session, { what, by, variant }, agreed) {
  const { view } = session;
  const who = by ? say(view.players[by - 1].owner) : t("online.the_host");
  const text =
    what === "draw" && view.tally
      ? `${t("web.offer.count", { who })} ${countQuestion(view)}`
      : t(`web.offer.${what}`, { who, rules: variant ?? "" });
  const accept = () => session.command("accept").then(agreed);
  return card(text, [
    actionButton({ label: t("web.accept"), run: accept }, "primary"),
    actionButton({ label: t("web.decline"), run: () => session.command("decline") }),
  ]);
}

/**
 * @param {Session} session
 * @param {Offer} offer
 * @param {number[]} absent The awaited seats whose players are not there to answer.
 */
function waiting(session, offer, absent) {
  /** @param {number} seat */
  const name = (seat) => say(session.view.players[seat - 1].owner);
  /** @param {number} seat */
  const replace = (seat) => ({
    label: t("online.hand_for", { who: name(seat) }),
    run: () => askWithBot(session, offer, seat),
  });
  const playing = absent.filter((seat) => !offer.bystanders.includes(seat));
  const mayGoOn = !playing.length && absent.length === offer.awaited.length;
  const goOn = { label: t("online.offer.go_on"), run: () => session.command("accept") };
  return card(t("online.offer.waiting", { who: listed(offer.awaited.map(name)) }), [
    ...playing.map((seat) => actionButton(replace(seat))),
    mayGoOn && actionButton(goOn, "primary"),
    actionButton({ label: t("web.cancel"), run: () => session.command("decline") }),
  ]);
}

/**
 * A change of players ends a request, since the others agreed to it with the old ones.
 * @param {Session} session
 * @param {Offer} offer
 * @param {number} seat
 */
async function askWithBot(session, { what, by, preset }, seat) {
  await setPlayer(session, seat, "bot");
  if (what === "undo" && !session.view.yours.includes(by)) return;
  await session.command(preset ? `rematch ${preset}` : what);
}

/**
 * Says why a request came to nothing. One that was granted shows by itself.
 * @param {Session} session
 */
export function closedOfferCard(session) {
  const slot = html("div", { role: "status", class: "closed-offer" });
  const changed = changeDetector("");
  session.watch(({ id, closed_offer: closed, offer, players, yours }) => {
    const isNews = closed && closed.why !== "accepted" && !yours.includes(closed.seat ?? 0);
    // Beside another request, it would read as the answer to that one.
    const wanted = isNews && (!offer || closed.why === "replaced") ? `${id} ${closed.version}` : "";
    if (!changed(wanted)) return;
    if (!closed || !wanted || wanted === recall("told")) return refill(slot);
    const who = closed.seat ? say(players[closed.seat - 1].owner) : t("online.the_host");
    const understood = () => {
      remember("told", wanted);
      refill(slot);
    };
    const close = actionButton({ label: t("online.understood"), run: understood });
    refill(slot, card(t(`online.closed.${closed.why}`, { who }), [close]));
  });
  return slot;
}
