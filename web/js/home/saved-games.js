import { icon } from "../art/icons.js";
import { html } from "../dom.js";
import { listedTables, releaseTable } from "../held-tables.js";
import { onServer, share } from "../household.js";
import { showPage } from "../router.js";
import { forgetUnscoped } from "../storage.js";
import { playerTags } from "../table/earlier-games.js";
import { transport } from "../transport/index.js";
import { folded, iconButton } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { language, languageTag, say, t } from "../words.js";

const SHOWN_AT_ONCE = 2;

let calendarsLoaded = false;

/** @typedef {HouseholdEntries[`game.${string}`]} Listed */

export function unfinishedGames() {
  const tables = listedTables().filter(({ over }) => !over);
  if (!tables.length) return null;
  const older = tables.slice(SHOWN_AT_ONCE);
  return html(
    "section",
    { class: "card unfinished", "aria-label": t("web.unfinished") },
    html("h2", {}, t("web.unfinished")),
    list(tables.slice(0, SHOWN_AT_ONCE)),
    older.length > 0 && folded(t("web.unfinished.more", { count: older.length }), list(older)),
  );
}

export function finishedGames() {
  const tables = listedTables().filter(({ over }) => over);
  const title = t("web.finished", { count: tables.length });
  return tables.length > 0 && folded(title, list(tables));
}

/** @param {Listed[]} tables */
function list(tables) {
  return html("ul", { class: "plain-list saved" }, tables.map(entry));
}

/**
 * Formatting the first date loads the browser's calendars, which would delay the home page.
 * @param {number} time
 */
function dateLine(time) {
  const line = html("small", {}, "\u00a0");
  const write = () => {
    const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
    line.textContent = new Date(time).toLocaleString(languageTag(language()), style);
    calendarsLoaded = true;
  };
  if (calendarsLoaded) write();
  else requestAnimationFrame(() => setTimeout(write));
  return line;
}

/** @param {Listed} table */
function entry({ id, seen, game, variant, players = [], over, status }) {
  async function remove() {
    const question = onServer ? t("web.forget.question") : t("site.forget.question");
    if (!(await confirmed(t("web.forget"), question))) return;
    await transport.forget?.(id);
    share(`game.${id}`, null);
    releaseTable(id);
    forgetUnscoped(`table.${id}`);
    await showPage();
  }
  // The picture is a link for those who cannot read. Screen readers get the one beside it.
  const resume = { class: "button primary resume", tabindex: -1, "aria-hidden": "true" };
  return html(
    "li",
    {},
    !over && html("a", { ...resume, href: `#/table/${id}` }, icon("play")),
    html(
      "a",
      { href: `#/table/${id}` },
      html("b", {}, game ? t(`${game}.name`) : "Torreón"),
      variant && html("small", {}, say(variant)),
      dateLine(seen),
      html("span", {}, playerTags(players)),
      status && html("span", {}, html("strong", {}, say(status, players))),
    ),
    iconButton({ label: t("web.forget"), icon: "close", run: remove }),
  );
}
