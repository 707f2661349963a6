// The cards that show a table's notices and questions over the board.

import { fill, html } from "../dom.js";
import { actionButton } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { explain } from "../ui/notify.js";
import { say, t } from "../words.js";
import { presetButton } from "./open-table.js";

/**
 * @param {string} text
 * @param {Child[]} [buttons]
 */
export function card(text, buttons = []) {
  const row = buttons.length > 0 && html("div", { class: "row" }, buttons);
  return html("div", { class: "card sky-card" }, html("p", {}, text), row);
}

/** @param {Session} session */
export function connectionCard(session) {
  const slot = html("div", { role: "alert", class: "connection" });
  session.on("connected", (connected) => {
    if (connected || !slot.firstChild) fill(slot, !connected && card(t("web.reconnecting")));
  });
  session.on("lost", (error) => fill(slot, card(explain(error))));
  return slot;
}

/**
 * Offers the ways out of a game that shows no sign of ending, until the players wave it away.
 * @param {Session} session
 */
export function endlessCard(session) {
  const slot = html("div", { class: "endless" });
  let dismissed = false;
  // A preset is suggested at one point of each turn, so its card stays in between.
  let stays = false;
  const dismiss = () => {
    dismissed = true;
    fill(slot);
  };
  session.watch((view) => {
    if (dismissed || !view.can.includes("draw")) return void fill(slot);
    if (!view.deadlock) return void (stays || fill(slot));
    if (slot.firstChild) return;
    const { why, preset } = view.deadlock;
    stays = preset !== null;
    const buttons = [
      actionButton({ ...stopAction(session), icon: undefined }),
      preset ? presetButton(session, preset) : null,
      actionButton({ label: t("web.play_on"), run: dismiss }),
    ];
    fill(slot, card(say(why), buttons));
  });
  return slot;
}

/**
 * What a count would give, for whoever is to agree to one.
 * @param {View} view
 */
export function countQuestion({ tally, players }) {
  const counts = tally?.map((count, index) => `${say(players[index].title)} ${count}`) ?? [];
  return t("web.count.question", { counts });
}

/**
 * Ends the game by a count, where it has one, or else in a draw.
 * @param {Session} session
 */
export function stopAction(session) {
  const label = t(session.view.tally ? "web.count" : "web.draw");
  async function run() {
    const question = session.view.tally ? countQuestion(session.view) : t("web.draw.question");
    if (await confirmed(label, question)) await session.command("draw");
  }
  return { label, icon: "truce", run };
}
