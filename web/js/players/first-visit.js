// A device always has a player. The first are those that an earlier release remembered, if any.

import { recall, remember } from "../storage.js";
import { saveLineUp } from "./line-up.js";
import { BURGHS, addPerson, people, sameName, tidyName } from "./people.js";

const DONE = "players";

export function preparePlayers() {
  if (!recall(DONE)) {
    carryOver();
    remember(DONE, { format: 1 });
  }
  if (!people().length) addPerson();
}

function carryOver() {
  const stored = recall("seats");
  const earlier = (Array.isArray(stored) ? stored : []).slice(0, BURGHS.length);
  const seats = earlier.map((seat, index) => {
    const kind = String(seat?.kind ?? "human");
    const name = tidyName(String(seat?.name ?? ""));
    if (kind !== "human" || (!name && index > 0)) return { kind };
    return { kind, person: addPerson({ name, burgh: index + 1 }).id };
  });
  // The form kept every seat that it had ever shown, but always opened with two.
  if (seats.length) saveLineUp(seats.slice(0, 2));

  const online = tidyName(String(recall("name") ?? ""));
  if (online && !people().some(({ name }) => sameName(name, online))) addPerson({ name: online });
}
