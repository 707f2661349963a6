// Links that another device can open, and their QR codes.

import { html, setAttributes, svg } from "../../dom.js";
import { transport } from "../../transport/index.js";
import { actionButton, iconButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { copy } from "../../ui/files.js";
import { t } from "../../words.js";

const QUIET_SQUARES = 4;
const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

/**
 * This page's own address is known to work, unless it means "this computer".
 * @param {string | null} address Where the server says that others reach it.
 */
export function siteAddress(address) {
  const site = new URL((THIS_COMPUTER.test(location.hostname) && address) || location.href);
  site.hash = site.search = "";
  return site;
}

/** @param {URL} site */
export function isThisComputer(site) {
  return THIS_COMPUTER.test(site.hostname);
}

/** @param {URL} site */
export function unreachableNote(site) {
  if (!isThisComputer(site)) return null;
  return html("p", { class: "caution" }, `${t("online.local")} `, html("kbd", {}, "--lan"));
}

/**
 * Shows a link that works once, for another device to open.
 * @param {string} title
 * @param {string} how
 * @param {string | null} address Where the server says that others reach it.
 * @param {string} path
 */
export async function openLinkDialog(title, how, address, path) {
  const site = siteAddress(address);
  const link = `${site}#${path}`;
  const code = await qrCode(link);
  openDialog(title, html("p", {}, how), code, linkButtons(link), unreachableNote(site));
}

/** @param {string} link */
export async function qrCode(link) {
  /** @type {{ rows: string[] }} */
  const { rows } = await transport.call("POST", "api/qr", { body: { text: link } });
  const strokes = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const size = rows.length + 2 * QUIET_SQUARES;
  const viewBox = `${-QUIET_SQUARES} ${-QUIET_SQUARES} ${size} ${size}`;
  const attributes = { class: "qr", viewBox, role: "img", "aria-label": t("online.qr") };
  return svg("svg", attributes, svg("path", { d: strokes.join("") }));
}

/** @param {string} link */
export function linkButtons(link) {
  const label = t("online.copy");
  const field = html("input", { type: "text", readonly: true, value: link });
  setAttributes(field, { "aria-label": t("online.link"), onfocus: () => field.select() });
  // Closing the system's sheet without choosing is reported as an AbortError, which is ignored.
  const share = {
    label: t("online.share"),
    icon: "upload",
    run: () => navigator.share?.({ url: link }),
  };
  return html(
    "div",
    { class: "link-row" },
    field,
    actionButton({ label, icon: "link", run: () => copy(label, link) }, "primary"),
    "share" in navigator && iconButton(share),
  );
}
