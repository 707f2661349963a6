// A few friendly things to say, in place of chat. Each person reads them in their own language.

import { banner } from "../../art/heraldry.js";
import { icon } from "../../art/icons.js";
import { html } from "../../dom.js";
import { actionButton } from "../../ui/controls.js";
import { say, t } from "../../words.js";

const SHOWN_MS = 4000;
const FACE = "M12 22a10 10 0 1 0 0-20 10 10 0 0 0 0 20zM9 9v1M15 9v1";

/** @type {Record<SocketReaction["reaction"], string>} */
const PICTURES = {
  hello: `${FACE}M8 14c2 3 6 3 8 0`,
  good_move: "M12 3l3 6 6 1-4.5 4.5L18 21l-6-3-6 3 1.5-6.5L3 10l6-1z",
  wow: `${FACE}M12 18a2 2 0 1 0 0-4 2 2 0 0 0 0 4z`,
  oops: `${FACE}M8 16l2-1 2 1 2-1 2 1`,
  thanks: "M12 20C0 12 5 1 12 8c7-7 12 4 0 12z",
  good_game: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3c0 3 1 5 4 5M17 6h4c0 3-1 5-4 5M12 14v6M8 20h8",
};

/**
 * @param {Session} session
 * @param {() => void} sent
 */
export function reactionButtons(session, sent) {
  const reactions = /** @type {SocketReaction["reaction"][]} */ (Object.keys(PICTURES));
  const buttons = reactions.map((reaction) => {
    function run() {
      session.send({ type: "reaction", reaction });
      sent();
    }
    return actionButton({ label: t(`online.reaction.${reaction}`), icon: PICTURES[reaction], run });
  });
  return html("div", { class: "menu" }, buttons);
}

/** @param {Session} session */
export function reactionBubbles(session) {
  const slot = html("div", { class: "bubbles", role: "log" });
  session.on("other", (/** @type {ReactionMessage} */ { type, seat, reaction }) => {
    if (type !== "reaction" || !(reaction in PICTURES)) return;
    const { burgh, title } = session.view.players[seat - 1];
    const bubble = html(
      "p",
      { class: "bubble", "data-seat": seat },
      banner(burgh),
      html("bdi", { class: "one-line" }, say(title)),
      icon(PICTURES[reaction]),
      html("b", {}, t(`online.reaction.${reaction}`)),
    );
    slot.querySelector(`[data-seat="${seat}"]`)?.remove();
    slot.append(bubble);
    setTimeout(() => bubble.remove(), SHOWN_MS);
  });
  return slot;
}
