import { icon } from "../art/icons.js";
import { changeDetector } from "../changes.js";
import { html } from "../dom.js";
import { heldTable, heldTables, noteProgress, releaseTable } from "../held-tables.js";
import { followHeadStart } from "../players/head-starts.js";
import { storeResult } from "../players/results.js";
import { showPage } from "../router.js";
import { playerTags } from "../table/earlier-games.js";
import { transport } from "../transport/index.js";
import { iconButton } from "../ui/buttons.js";
import { confirmed } from "../ui/dialog.js";
import { language, languageTag, say, t } from "../words.js";

const SHOWN_AT_ONCE = 2;
const MOST_REFRESHED = 8;

let calendarsLoaded = false;

/**
 * Asks the server how the latest games stand, since rivals play and resign while nobody is here.
 * Answers whether anything has changed. Tables that this browser keeps cannot move on unseen.
 */
export async function refreshSavedGames() {
  if (transport.forget) return false;
  const changed = changeDetector(heldTables());
  const stale = heldTables().filter(({ summary }) => !summary?.over || !summary.status);
  const asked = stale.slice(0, MOST_REFRESHED).map(async ({ id, token, seen }) => {
    const view = await transport.call("GET", `api/tables/${id}`, { token });
    // The table may have been opened meanwhile, and its own page knows better.
    if (heldTable(id)?.seen === seen) noteProgress(view, seen);
    followHeadStart(view);
    if (view.result) await storeResult(view);
  });
  await Promise.allSettled(asked);
  return changed(heldTables());
}

export function unfinishedGames() {
  const tables = heldTables().filter(({ summary }) => !summary?.over);
  if (!tables.length) return null;
  const older = tables.slice(SHOWN_AT_ONCE);
  return html(
    "section",
    { class: "card unfinished", "aria-label": t("web.unfinished") },
    html("h2", {}, t("web.unfinished")),
    list(tables.slice(0, SHOWN_AT_ONCE)),
    older.length > 0 && folded(t("web.unfinished.more", { count: older.length }), older),
  );
}

export function finishedGames() {
  const tables = heldTables().filter(({ summary }) => summary?.over);
  const title = t("web.finished", { count: tables.length });
  return tables.length > 0 && folded(title, tables);
}

/**
 * @param {string} title
 * @param {import("../held-tables.js").HeldTable[]} tables
 */
function folded(title, tables) {
  return html("details", {}, html("summary", {}, title), list(tables));
}

/** @param {import("../held-tables.js").HeldTable[]} tables */
function list(tables) {
  return html("ul", { class: "saved" }, tables.map(entry));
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

/** @param {import("../held-tables.js").HeldTable} table */
function entry({ id, seen, summary }) {
  const players = summary?.players ?? [];
  async function remove() {
    const question = transport.forget ? t("site.forget.question") : t("web.forget.question");
    if (!(await confirmed(t("web.forget"), question))) return;
    await transport.forget?.(id);
    releaseTable(id);
    await showPage();
  }
  // The picture is a link for those who cannot read. Screen readers get the one beside it.
  const resume = { class: "button primary resume", tabindex: -1, "aria-hidden": "true" };
  return html(
    "li",
    {},
    !summary?.over && html("a", { ...resume, href: `#/table/${id}` }, icon("play")),
    html(
      "a",
      { href: `#/table/${id}` },
      html("b", {}, summary ? t(`${summary.game}.name`) : "Torreón"),
      summary?.variant && html("small", {}, say(summary.variant)),
      dateLine(seen),
      html("span", {}, playerTags(players)),
      summary?.status && html("span", {}, html("strong", {}, say(summary.status, players))),
    ),
    iconButton({ label: t("web.forget"), icon: "close", run: remove }),
  );
}
