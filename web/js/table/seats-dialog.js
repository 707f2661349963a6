// Asks who plays, and with which dice, when the rules and the position are already settled.

import { html, refill } from "../dom.js";
import { lastVariant } from "../players/last-game.js";
import { sitterButton } from "../players/line-up-row.js";
import { personWith } from "../players/people.js";
import { seatName } from "../players/portrait.js";
import { pickSeat } from "../players/seat-picker.js";
import { actionButton, chips, fieldset } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { t } from "../words.js";
import { openTable } from "./open-table.js";

/**
 * The dialog stays open until the table does, so that seats that are refused can be changed.
 * @param {Opening & { game: string }} opening
 * @param {TakenSeat[]} seats The seats to propose, in the order of play.
 * @param {number} [mover] The seat that is to move.
 */
export function chooseSeats(opening, seats, mover = 1) {
  let dice = opening.dice ?? lastVariant(opening.game)?.dice ?? "server";
  const row = html("div", { class: "line-up", role: "group", "aria-label": t("players.who") });
  const next = html("p", {});

  function draw() {
    refill(
      row,
      seats.map((seat, index) => sitterButton(seat, index, () => pick(index))),
    );
    const ahead = (opening.head_start ?? []).flatMap((count, index) =>
      count ? t("head_start.of", { name: seatName(seats[index]), count }) : [],
    );
    const starts = t("players.moves_next", { who: seatName(seats[mover - 1]) });
    refill(next, starts, ahead.length > 0 && ` ${t("head_start.now", { ahead })}`);
  }
  /** @param {number} index */
  async function pick(index) {
    const picked = await pickSeat(seats[index]);
    if (picked) seats = seated(seats, picked, index);
    draw();
  }
  const run = () => openTable({ ...opening, dice, seats });

  draw();
  openDialog(
    t("players.new_table"),
    row,
    next,
    diceField(dice, (chosen) => (dice = chosen)),
    actionButton({ label: t("web.start"), icon: "play", run }, "primary"),
  );
}

/**
 * Someone who has a seat already changes places. Anyone else brings their banner, if it is free.
 * @param {TakenSeat[]} seats
 * @param {Seat} picked
 * @param {number} index
 */
function seated(seats, picked, index) {
  const changed = [...seats];
  const from = picked.person ? seats.findIndex(({ person }) => person === picked.person) : -1;
  if (from >= 0) {
    [changed[from], changed[index]] = [seats[index], seats[from]];
    return changed;
  }
  const person = personWith(picked.person);
  const free = person && seats.every(({ burgh }) => burgh !== person.burgh);
  const burgh = free ? person.burgh : seats[index].burgh;
  changed[index] = { ...picked, name: person?.name || null, burgh };
  return changed;
}

/**
 * The choice between dice on the screen and real ones.
 * @param {DiceKind} chosen
 * @param {(dice: DiceKind) => void} choose
 */
export function diceField(chosen, choose) {
  const options = ["server", "real"].map((value) => ({ value, label: t(`web.dice.${value}`) }));
  const row = chips("dice", options, chosen, (dice) => choose(dice === "real" ? dice : "server"));
  return fieldset(t("web.dice"), row, html("small", {}, t("web.dice.help")));
}
