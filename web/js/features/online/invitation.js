// Inviting: by link, by QR code, and by a code that can be read aloud.

import { fill, html } from "../../dom.js";
import { leadingPerson, taken } from "../../players/line-up.js";
import { openTable } from "../../table/open-table.js";
import { openDialog } from "../../ui/dialog.js";
import { explain } from "../../ui/notify.js";
import { t } from "../../words.js";
import { nameForm } from "./forms.js";
import { linkButtons, qrCode, siteAddress, unreachableNote } from "./links.js";

/** @typedef {import("../../table/session.js").Session} Session */

/** @param {string} game */
export function inviteFriend(game) {
  const [host, guest] = taken([{ kind: "human", person: leadingPerson()?.id }, { kind: "open" }]);
  const form = nameForm(t("online.open_table"), (name) =>
    openTable({ game, seats: [{ ...host, name }, guest] }),
  );
  openDialog(t("online.invite_friend"), form);
}

/**
 * @param {Session} session
 * @param {HTMLElement} footer
 */
export function invitationCard(session, footer) {
  const title = html("h2", {}, t("online.invite"));
  return html("div", { class: "card sky-card" }, title, invitation(session), footer);
}

/** @param {Session} session */
export function invitation(session) {
  const element = html("div", { class: "invitation" });
  let failed = false;
  async function draw() {
    failed = false;
    try {
      fill(element, await describe(session));
    } catch (error) {
      failed = true;
      fill(element, html("p", { role: "alert" }, explain(error)));
    }
  }
  session.on("connected", (connected) => connected && failed && draw());
  draw();
  return element;
}

/** @param {Session} session */
async function describe(session) {
  /** @type {{ code: string, address: string | null }} */
  const { code, address } = await session.call("GET", "invitation");
  const site = siteAddress(address);
  const link = `${site}#/table/${session.id}`;
  const spoken = html(
    "p",
    { class: "spoken" },
    t("online.code.how", { site: `${site.host}${site.pathname}`.replace(/\/$/, "") }),
    html("b", { class: "code" }, `${code.slice(0, 4)} ${code.slice(4)}`),
  );
  const ways = html("div", { class: "ways" }, await qrCode(link), spoken);
  return [ways, linkButtons(link), unreachableNote(site)];
}
