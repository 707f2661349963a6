// How to reach this server from a phone or tablet. Only its owner can open it to the network.

import { fill, html } from "../../dom.js";
import { transport } from "../../transport/index.js";
import { actionButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { t } from "../../words.js";
import { isThisComputer, linkButtons, qrCode, siteAddress } from "./links.js";

export async function openPhoneDialog() {
  const body = html("div", { class: "stack", "aria-live": "polite" });
  async function currentAddress() {
    /** @type {{ address: string | null }} */
    const { address } = await transport.call("GET", "api/address");
    return siteAddress(address);
  }
  const stillClosed = html("p", { hidden: true }, t("phone.still_closed"));
  async function lookAgain() {
    const site = await currentAddress();
    if (isThisComputer(site)) stillClosed.hidden = false;
    else fill(body, await howToJoin(site));
  }
  const site = await currentAddress();
  fill(body, isThisComputer(site) ? [...howToOpen(lookAgain), stillClosed] : await howToJoin(site));
  openDialog(t("phone.title"), body);
}

/** @param {() => unknown} lookAgain */
function howToOpen(lookAgain) {
  const steps = html(
    "ol",
    { class: "steps-to-follow" },
    html("li", {}, t("phone.step.stop")),
    html(
      "li",
      {},
      t("phone.step.start"),
      html("kbd", {}, 'uvx --from ".[lab]" torreon --lan'),
      html("kbd", {}, "make play ARGS=--lan"),
    ),
    html("li", {}, t("phone.step.firewall")),
  );
  const done = actionButton({ label: t("phone.show"), run: lookAgain }, "primary");
  return [html("p", {}, t("phone.closed")), steps, html("small", {}, t("phone.who")), done];
}

/** @param {URL} site */
async function howToJoin(site) {
  // A server on a home network is reached by its IP address.
  const atHome = /^[\d.]+$|^\[/.test(site.hostname);
  return [
    html("p", {}, t(atHome ? "phone.scan_at_home" : "phone.scan")),
    await qrCode(site.href),
    linkButtons(site.href),
    atHome && html("small", {}, t("phone.trouble")),
  ];
}
