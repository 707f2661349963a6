// What a game has just added to each person's town.

import { changeDetector } from "../changes.js";
import { fill, html } from "../dom.js";
import { syncQuietly } from "../household.js";
import { watchStore } from "../storage.js";
import { t } from "../words.js";
import { featName, pennant } from "./pennant.js";
import { nameOf } from "./people.js";
import { peopleAt, resultAt, standingOf } from "./results.js";
import { townDrawing } from "./town.js";

/**
 * Shows what this device's people earned in a table's finished game, once the host has said.
 * @param {{ view: View, on(name: "view", listener: () => void): void }} session
 * @param {AbortSignal} signal
 */
export function rewardsAt(session, signal) {
  const slot = html("div", { class: "rewards" });
  const [isNews, looksNew] = [changeDetector(null), changeDetector()];
  function draw() {
    const { view } = session;
    const earned = (view.result ? peopleAt(view) : []).flatMap((person) => {
      const result = resultAt(person, view);
      return result?.version === view.changed_at ? [{ person, result }] : [];
    });
    if (looksNew(earned))
      fill(
        slot,
        earned.map(({ person, result }) => reward(person, result)),
      );
  }
  function follow() {
    // An ending that is undone changes the household too.
    if (isNews(session.view.result && session.view.changed_at)) syncQuietly();
    draw();
  }
  watchStore(/^result\./, signal, draw);
  session.on("view", follow);
  follow();
  return slot;
}

/**
 * @param {Person} person
 * @param {GameResult} result
 */
function reward(person, { game, at, won, feats }) {
  const before = standingOf(person, at);
  const fresh = feats.filter((feat) => !before.timesEarned(game, feat));
  if (!won && !fresh.length) return null;
  const who = nameOf(person);
  const names = fresh.map((feat) => featName(game, feat));
  const said = [
    won && t("players.grows", { who }),
    fresh.length > 0 && t("players.new_pennants", { who, count: fresh.length, names }),
  ];
  const label = said.filter(Boolean).join(" ");
  return html(
    "a",
    { class: "reward", href: `#/town/${person.id}`, "aria-label": label, title: label },
    townDrawing(person, { growing: won }),
    fresh.map((feat) => pennant(game, feat, person.burgh)),
  );
}
