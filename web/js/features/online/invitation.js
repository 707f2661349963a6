// Inviting: by link, by QR code, and by a code that can be read aloud.

import { fill, html, refill } from "../../dom.js";
import { asSetup, loadVariant, openingOf } from "../../lobby.js";
import { leadingPerson, lineUp, taken } from "../../players/line-up.js";
import { asStarters } from "../../players/portrait.js";
import { openTable } from "../../table/open-table.js";
import { diceField } from "../../table/seats-dialog.js";
import { actionButton, folded } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { explain } from "../../ui/notify.js";
import { variantName } from "../../variants/actions.js";
import { HeadStartField } from "../../variants/head-start-field.js";
import { chooseRules } from "../../variants/rules-dialog.js";
import { t } from "../../words.js";
import { whoForm } from "./forms.js";
import { linkButtons, qrCode, siteAddress, unreachableNote } from "./links.js";

/**
 * Invites someone to the game that Play would start. The guest takes the rival's place.
 * @param {Setup} next
 */
export async function inviteFriend(next) {
  const person = leadingPerson()?.id;
  const own = Math.max(
    0,
    lineUp().findIndex((seat) => seat.person === person),
  );
  const steps = [next.head_start[own], next.head_start[own ? 0 : 1]];
  const { game, keep_it_even } = next;
  let { dice } = next;
  let variant = await loadVariant(game, { ...next.changes, players: 2, head_start: steps }, true);
  const starters = asStarters(taken([{ kind: "human", person }, { kind: "open" }]));
  const rules = html("div", { class: "stack" });
  const headStart = new HeadStartField(variant, starters, showRules);
  const chosen = () => asSetup({ ...variant, head_start: headStart.steps }, { dice, keep_it_even });

  function showRules() {
    const label = variantName(chosen()) + (dice === "real" ? ` · ${t("web.dice.real")}` : "");
    const run = () => chooseRules([variant], adopt, { without: "players" });
    refill(rules, actionButton({ label, icon: "sliders", run }));
  }
  /** @param {Variant} other */
  function adopt(other) {
    variant = other;
    headStart.show(other, starters);
  }
  showRules();

  const options = [headStart.element, diceField(dice, (kind) => (dice = kind))];
  const more = folded(t("web.options"), html("div", { class: "stack" }, options));
  more.addEventListener("change", showRules);
  const form = whoForm(t("online.open_table"), async (who) => {
    await headStart.edits.settled;
    const [seat, open] = taken([{ kind: "human", person: who.person }, { kind: "open" }]);
    await openTable({ ...openingOf(chosen()), seats: [{ ...seat, ...who }, open] });
  });
  openDialog(t("online.invite_friend"), rules, more, form);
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
