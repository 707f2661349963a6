// Who takes a seat, picked by banner or by face.

import { icon } from "../art/icons.js";
import { html } from "../dom.js";
import { lobby } from "../lobby.js";
import { actionButton, button, fieldset } from "../ui/controls.js";
import { openDialog, untilClosed } from "../ui/dialog.js";
import { t } from "../words.js";
import { lineUp, otherKinds, taken } from "./line-up.js";
import { isSaved, newPerson, people, personWith } from "./people.js";
import { editPerson } from "./person-dialog.js";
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
  const unsaved = taken(lineUp()).filter(({ person }) => person && !isSaved(person));
  async function add() {
    const staying = unsaved.filter(({ person }) => person !== current.person);
    const added = await editPerson(newPerson(staying.map(({ burgh }) => burgh)));
    if (added) pick({ kind: "human", person: added.id });
  }
  const edit = () => sitter && editPerson(sitter).then(() => pick(null));

  /** @type {(picture: string, label: string, run: () => unknown) => HTMLElement} */
  const command = (picture, label, run) =>
    button({ class: "sitter" }, run, medallion(icon(picture)), html("span", {}, label));

  const humans = [
    ...unsaved.map(option),
    ...people().map(({ id }) => option({ kind: "human", person: id })),
    command("plus", t("players.new"), add),
    option({ kind: "human" }),
    ...otherKinds().map(({ value }) => option({ kind: value })),
    mayGo && command("minus", t("players.nobody"), () => pick({ kind: NOBODY })),
  ];
  const bots = lobby.bots.map((kind) => option({ kind }));
  const dialog = openDialog(
    t("players.who"),
    fieldset(t("players.people"), html("div", { class: "sitters" }, humans)),
    sitter && actionButton({ label: t("players.edit"), icon: "pencil", run: edit }),
    fieldset(t("players.rivals"), html("div", { class: "sitters" }, bots)),
  );
  return untilClosed(dialog).then(() => picked);
}
