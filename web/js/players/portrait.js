// Whoever takes a seat, as a picture and a name.

import { banner } from "../art/heraldry.js";
import { icon } from "../art/icons.js";
import { rivalFace, rivalName } from "../art/rivals.js";
import { html } from "../dom.js";
import { lobby } from "../lobby.js";
import { button } from "../ui/buttons.js";
import { t } from "../words.js";
import { otherKinds } from "./line-up.js";
import { nameOf } from "./people.js";

/** @param {TakenSeat} seat */
export function portrait({ kind, person, burgh }) {
  if (lobby.bots.includes(kind)) return html("span", { class: "likeness" }, rivalFace(kind));
  return medallion(person ? banner(burgh) : icon(kind === "human" ? "people" : "link"));
}

/** @param {Element} picture */
export function medallion(picture) {
  return html("span", { class: "likeness medallion" }, picture);
}

/** @param {TakenSeat} seat */
export function seatName(seat) {
  if (lobby.bots.includes(seat.kind)) return rivalName(seat.kind);
  if (seat.person || seat.name) return nameOf(seat);
  return otherKinds().find(({ value }) => value === seat.kind)?.label ?? t("players.guest");
}

/**
 * @param {TakenSeat} seat
 * @param {import("../dom.js").Attributes} attributes
 * @param {() => unknown} run
 */
export function seatButton(seat, attributes, run) {
  const isBot = lobby.bots.includes(seat.kind);
  const title = isBot && t(`bot.${seat.kind}.help`);
  return button(
    { class: "sitter", "data-kind": seat.kind, title, ...attributes },
    run,
    portrait(seat),
    html("bdi", {}, seatName(seat)),
    isBot && html("small", {}, t(`bot.${seat.kind}`)),
  );
}
