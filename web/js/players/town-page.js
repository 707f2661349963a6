// A person's town, with their pennants and the rivals that they have beaten.

import { icon } from "../art/icons.js";
import { rivalFace, rivalName } from "../art/rivals.js";
import { html, spokenAs } from "../dom.js";
import { syncQuietly } from "../household.js";
import { lobby } from "../lobby.js";
import { Refusal } from "../refusal.js";
import { go, showPage } from "../router.js";
import { actionButton, button } from "../ui/controls.js";
import { toast } from "../ui/notify.js";
import { sheet } from "../ui/sheet.js";
import { allowSpeech } from "../ui/speech.js";
import { t } from "../words.js";
import { featName, pennant } from "./pennant.js";
import { nameOf, personWith } from "./people.js";
import { editPerson } from "./person-dialog.js";
import { standingOf } from "./results.js";
import { townDrawing } from "./town.js";

const CUP = "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 5 6M17 6h4q0 6-5 6M12 15v5M8 20h8";

/** @param {Visit} visit */
export async function townPage({ parts: [id], signal }) {
  if (!personWith(id)) await syncQuietly();
  allowSpeech(signal);
  const person = personWith(id);
  if (!person) throw Refusal.saying("players.error.nobody", 404);
  const edit = async () => {
    if (await editPerson(person)) return showPage();
    if (!personWith(id)) go("/");
  };
  const town = html(
    "section",
    { class: "card town-card" },
    townDrawing(person),
    html(
      "div",
      { class: "town-caption" },
      winCount(person),
      html("p", {}, t("players.town.help")),
      actionButton({ label: t("players.edit"), icon: "pencil", run: edit }),
    ),
  );
  const pennants = lobby.games
    .filter(({ feats }) => feats.length)
    .map((game) => pennantCard(person, game));
  return sheet(
    t("players.town", { who: nameOf(person) }),
    town,
    html("div", { class: "pennant-cards" }, pennants),
    rivalsCard(person),
  );
}

/** @param {Person} person */
export function winCount(person) {
  const { wins } = standingOf(person);
  return html(
    "b",
    { class: "wins" },
    spokenAs(t("players.wins", { count: wins }), icon(CUP), wins),
  );
}

/**
 * @param {Person} person
 * @param {ListedGame} listed
 */
function pennantCard(person, { name: game, feats }) {
  const { timesEarned } = standingOf(person);
  const buttons = feats.map((feat) => {
    const count = timesEarned(game, feat);
    const state = count ? t("players.earned", { count }) : t("players.not_earned");
    return button(
      { class: "trophy", "data-feat": feat, "data-earned": count > 0 },
      () => toast(t(`${game}.feat.${feat}.help`)),
      pennant(game, feat, count ? person.burgh : null),
      html("span", {}, featName(game, feat)),
      html("small", {}, spokenAs(state, count > 1 && `×${count}`)),
    );
  });
  return shelf(t(`${game}.name`), buttons);
}

/** @param {Person} person */
function rivalsCard(person) {
  const { winsAgainst } = standingOf(person);
  const faces = lobby.bots.map((level) => {
    const count = winsAgainst(level);
    return html(
      "div",
      { class: "trophy", "data-earned": count > 0 },
      rivalFace(level, count ? "lost" : "calm"),
      html("span", {}, rivalName(level)),
      html("small", {}, spokenAs(t("players.wins", { count }), count > 0 && `×${count}`)),
    );
  });
  return shelf(t("players.beaten"), faces);
}

/**
 * @param {string} title
 * @param {HTMLElement[]} trophies
 */
function shelf(title, trophies) {
  const row = html("div", { class: "trophies" }, trophies);
  return html("section", { class: "card stack" }, html("h2", {}, title), row);
}
