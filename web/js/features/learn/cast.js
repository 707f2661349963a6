// A lesson has the players of the real game that follows it, so that no banner changes sides.

import { FIRST_RIVAL, leadingPerson, taken } from "../../players/line-up.js";

/** Whoever is playing at this device, and the kindest rival. */
export function lessonSeats() {
  return [{ kind: "human", person: leadingPerson()?.id }, { kind: FIRST_RIVAL }];
}

/**
 * @param {LessonMoment["view"]} view
 * @returns {LessonMoment["view"]}
 */
export function withCast(view) {
  const players = taken(lessonSeats()).map(({ kind, name, burgh }, index) => {
    const bot = kind === "human" ? null : kind;
    const key = bot ? `rival.${bot}` : `burgh.${burgh}`;
    /** @type {Player["title"]} */
    const title = name ? { key: "name", params: { name } } : { key, params: {} };
    return { ...view.players[index], name, burgh, bot, title };
  });
  return { ...view, players };
}
