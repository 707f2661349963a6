// A player from another device may be here already under another id, so the page asks.

import { html } from "../dom.js";
import { forget } from "../storage.js";
import { confirmedWithCare } from "../ui/dialog.js";
import { t } from "../words.js";
import { byAge, changePerson, isSaved, nameOf, newPerson, people, sameName } from "./people.js";
import { townDrawing } from "./town.js";

/**
 * Asks about each new player who would look like one who was here before.
 * @param {Person[]} before
 */
export async function mergeNamesakes(before) {
  const arrivals = people().filter(({ id }) => !before.some((one) => one.id === id));
  // A first player who never played gives way to them.
  if (arrivals.length) forget("newcomer");
  const unmatched = new Set(before.filter(({ id }) => isSaved(id)));
  for (const arrival of arrivals) {
    const here = [...unmatched].find((one) => sameName(nameOf(one), nameOf(arrival)));
    if (!here) continue;
    const [earlier, later] = [here, arrival].sort(byAge);
    const question = t("players.namesakes.question", { who: nameOf(here) });
    if (await confirmSamePerson(question, [here, arrival])) {
      changePerson(later.id, { sameAs: earlier.id, changed: Date.now() });
      unmatched.delete(here);
    } else if (here.burgh === arrival.burgh) {
      changePerson(later.id, { burgh: newPerson().burgh, changed: Date.now() });
    }
  }
}

/**
 * Asks about each name from a game that a player here also has. Answers with ids, by name.
 * @param {(string | null)[]} names
 */
export async function matchNames(names) {
  const ids = new Map();
  for (const name of new Set(names)) {
    for (const person of people().filter((one) => name && sameName(one.name, name))) {
      const question = t("players.namesakes.in_game", { who: person.name });
      if (!ids.has(name) && (await confirmSamePerson(question, [person]))) ids.set(name, person.id);
    }
  }
  return ids;
}

/**
 * @param {string} question
 * @param {Person[]} shown
 */
function confirmSamePerson(question, shown) {
  const towns = shown.map((person) => townDrawing(person));
  return confirmedWithCare(
    t("players.namesakes"),
    { no: t("players.namesakes.two"), yes: t("players.namesakes.one") },
    html("div", { class: "namesakes" }, towns),
    html("p", {}, question),
  );
}
