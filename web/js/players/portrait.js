// Whoever takes a seat, as a picture and a name.

import { banner } from "../art/heraldry.js";
import { icon } from "../art/icons.js";
import { rivalFace, rivalName } from "../art/rivals.js";
import { html } from "../dom.js";
import { lobby } from "../lobby.js";
import { button } from "../ui/controls.js";
import { message, t } from "../words.js";
import { otherKinds } from "./line-up.js";
import { nameOf, sameName } from "./people.js";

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
 * The seats as the field for head starts shows them. Namesakes are told apart by their burghs.
 * @param {TakenSeat[]} seats
 */
export function asStarters(seats) {
  const names = seats.map(seatName);
  return seats.map((seat, index) => {
    const [name, burgh] = [names[index], t(`burgh.${seat.burgh}`)];
    const shared = names.indexOf(name) !== names.lastIndexOf(name);
    return {
      name: shared ? t("people.namesake", { name, burgh }) : name,
      burgh: seat.burgh,
      picture: () => portrait(seat),
    };
  });
}

/**
 * A player's title where there is no table to give it. This follows `table/player.py`.
 * @template {{ burgh: number, kind?: string, name: string | null }} Sitter
 * @param {Sitter} player
 * @param {Sitter[]} players
 */
export function titleOf(player, players) {
  const { name, kind } = player;
  const others = players.filter((other) => other !== player);
  const burgh = message(`burgh.${player.burgh}`);
  if (name) {
    const shared = others.some((other) => sameName(other.name, name));
    return shared ? message("people.namesake", { name, burgh }) : message("name", { name });
  }
  const onlyBot = kind && kind !== "human" && others.every((other) => other.kind !== kind);
  return onlyBot ? message(`rival.${kind}`) : burgh;
}

/**
 * @param {TakenSeat} seat
 * @param {Attributes} attributes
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
