// The seats that a bot plays for someone who resigned or is away, and the way back into them.

import { html, refill } from "../dom.js";
import { actionButton } from "../ui/controls.js";
import { say, t } from "../words.js";
import { card } from "./cards.js";

/**
 * Says that a bot has taken a seat of this device's. It goes once somebody else here plays on.
 * @param {Session} session
 */
export function standInCard(session) {
  const slot = html("div", { class: "stand-in", role: "status" });
  /** @type {number[]} */
  let known = [];
  let shownAt = 0;
  session.watch((view) => {
    const seats = reclaimable(view);
    const seat = seats.find((each) => !known.includes(each));
    const playedOn = view.log.some(
      (entry) => entry.number > shownAt && !entry.stand_in && view.yours.includes(entry.seat),
    );
    if (seat) {
      shownAt = view.steps;
      refill(slot, describe(seat));
    } else if (seats.length < known.length || playedOn) {
      refill(slot);
    }
    known = seats;
  });

  /** @param {number} seat */
  function describe(seat) {
    const { yours, players } = session.view;
    const reclaim = actionButton(reclaimAction(session, seat), "primary");
    if (yours.length === 1) return card(t("people.stand_in.yours"), [reclaim]);
    const putAway = actionButton({ label: t("web.play_on"), run: () => refill(slot) }, "primary");
    const text = t("people.stand_in.theirs", { who: say(players[seat - 1].owner) });
    return card(text, [putAway, actionButton(reclaimAction(session, seat))]);
  }
  return slot;
}

/**
 * At one device a rematch gives every seat back, so there is nothing to ask once play is over.
 * @param {View} view
 */
export function reclaimable({ yours, players, online, result }) {
  return result && !online ? [] : yours.filter((seat) => players[seat - 1].stand_in);
}

/**
 * @param {Session} session
 * @param {number} seat
 * @returns {Action}
 */
export function reclaimAction(session, seat) {
  const { yours, players } = session.view;
  const who = say(players[seat - 1].owner);
  const label =
    yours.length === 1 ? t("people.reclaim.yours") : t("people.reclaim.theirs", { who });
  return { label, icon: "people", run: () => setPlayer(session, seat, "reclaim") };
}

/**
 * @param {Session} session
 * @param {number} seat
 * @param {"bot" | "reclaim" | "resign"} verb
 */
export function setPlayer(session, seat, verb) {
  const game = session.view.number;
  /** @param {View} view */
  const isDone = ({ number, players, may_resign }) =>
    number !== game ||
    Boolean(players[seat - 1].bot) === (verb !== "reclaim") ||
    (verb === "resign" && !may_resign.includes(seat));
  return session.insist(`${verb} ${seat}`, isDone);
}
