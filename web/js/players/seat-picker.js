// Who takes a seat, picked by banner or by face.

import { icon } from "../art/icons.js";
import { html } from "../dom.js";
import { lobby } from "../lobby.js";
import { actionButton, button, fieldset } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { t } from "../words.js";
import { lineUp, otherKinds, taken } from "./line-up.js";
import { isKept, newPerson, people, personWith } from "./people.js";
import { PENCIL, editPerson } from "./person-dialog.js";
import { medallion, seatButton } from "./portrait.js";

export const NOBODY = "nobody";

/**
 * Answers with the seat's new player, or null if it is to keep the one that it has.
 * @param {Seat} current
 * @param {boolean} [mayGo] Whether the seat may be given to `NOBODY`.
 * @returns {Promise<Seat | null>}
 */
export function pickSeat(current, mayGo = false) {
  const sitter = personWith(current.person);
  /** @type {Seat | null} */
  let picked = null;
  /** @param {Seat | null} seat */
  function pick(seat) {
    picked = seat;
    dialog.close();
  }
  /** @param {Seat} seat */
  function option(seat) {
    const isCurrent = seat.kind === current.kind && seat.person === current.person;
    return seatButton(taken([seat])[0], { "aria-pressed": `${isCurrent}` }, () => pick(seat));
  }
  const unkept = taken(lineUp()).filter(({ person }) => person && !isKept(person));
  async function add() {
    const staying = unkept.filter(({ person }) => person !== current.person);
    const added = await editPerson(newPerson(staying.map(({ burgh }) => burgh)));
    if (added) pick({ kind: "human", person: added.id });
  }
  const edit = () => sitter && editPerson(sitter).then(() => pick(null));

  const humans = [
    ...unkept.map(option),
    ...people().map(({ id }) => option({ kind: "human", person: id })),
    button({ class: "sitter" }, add, medallion(icon("plus")), html("span", {}, t("players.new"))),
    option({ kind: "human" }),
    ...otherKinds().map(({ value }) => option({ kind: value })),
    mayGo &&
      button(
        { class: "sitter" },
        () => pick({ kind: NOBODY }),
        medallion(icon("minus")),
        html("span", {}, t("players.nobody")),
      ),
  ];
  const bots = lobby.bots.map((kind) => option({ kind }));
  const dialog = openDialog(
    t("players.who"),
    fieldset(t("players.people"), html("div", { class: "sitters" }, humans)),
    sitter && actionButton({ label: t("players.edit"), icon: PENCIL, run: edit }),
    fieldset(t("players.rivals"), html("div", { class: "sitters" }, bots)),
  );
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(picked)));
}
