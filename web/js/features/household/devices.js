// Bringing a device into a household, by a link that works once and holds no token.

import { html } from "../../dom.js";
import { callHousehold, syncHousehold } from "../../household.js";
import { mergeNamesakes } from "../../players/namesakes.js";
import { BURGHS, nameOf, people } from "../../players/people.js";
import { transport } from "../../transport/index.js";
import { actionButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { cardSheet } from "../../ui/sheet.js";
import { language, languageTag, listed, t } from "../../words.js";
import { isThisComputer, openLinkDialog } from "../online/links.js";

/** @param {string} [household] The id of a household other than this browser's. */
export async function openPassDialog(household) {
  await syncHousehold();
  const { address } = await transport.call("GET", "api/address");
  const { secret, seconds } = await callHousehold("POST", "/passes", { household });
  const how = t("household.add.how", { minutes: seconds / 60 });
  await openLinkDialog(t("household.add"), how, address, `/household/${secret}`);
}

export async function openVisitors() {
  /** @type {{ id: string, used_at: number, players: any[] }[]} */
  const visitors = await callHousehold("GET", "/visitors");
  const buttons = visitors.map(({ id, used_at, players }) => {
    // Another household wrote these, so they may be anything.
    const known = players.filter((one) => BURGHS.includes(one?.burgh) && !one.sameAs);
    const names = known.map(({ name, burgh }) => nameOf({ name: `${name}`, burgh }));
    const day = new Date(used_at * 1000).toLocaleDateString(languageTag(language()));
    const label = `${names.length ? listed(names) : t("players.guest")} · ${day}`;
    return actionButton({ label, run: () => openPassDialog(id) });
  });
  const how = buttons.length ? t("household.give_back.how") : t("household.give_back.nobody");
  openDialog(t("household.give_back"), html("p", {}, how), buttons);
}

/**
 * Joining takes a tap, so that a chat program's preview cannot use up the link. Only on the
 * server's own computer does a browser with no players join at once.
 * @param {Visit} visit
 */
export async function joinPage({ parts: [secret], query }) {
  const leave = () => location.replace(`#${query.get("then") ?? "/"}`);
  await syncHousehold();
  const before = people();
  /** @param {boolean} agreed */
  async function join(agreed) {
    const { joined } = await callHousehold("POST", "/join", { secret, agreed });
    if (!joined) return false;
    await syncHousehold();
    if (agreed) await mergeNamesakes(before);
    leave();
    return true;
  }
  const atOnce = !before.length && isThisComputer(new URL(location.href));
  if (await join(atOnce)) return html("div", {});

  const names = before.map(nameOf);
  return cardSheet(
    t("household.add"),
    html("p", {}, t("household.join.how")),
    names.length > 0 && html("p", { class: "caution" }, t("household.join.brings", { names })),
    actionButton({ label: t("household.join"), run: () => join(true) }, "primary large"),
    actionButton({ label: t("web.cancel"), run: leave }, "bare"),
  );
}
