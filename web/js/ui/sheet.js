import { icon } from "../art/icons.js";
import { html } from "../dom.js";
import { isOutage, untilReachable } from "../outages.js";
import { showPage } from "../router.js";
import { t } from "../words.js";
import { iconButton } from "./controls.js";
import { explain } from "./notify.js";
import { preferencesAction } from "./preferences.js";

// Tall letters reach a little beyond their line, even when the text fits.
const GLYPH_OVERHANG_PX = 6;

/**
 * The strip along the top of every page but the home page.
 * @param {string} title
 * @param {Child[]} tools
 * @param {string} [back] The path that the first button leads to.
 */
export function topBar(title, tools, back = "/") {
  const label = t(back === "/" ? "web.home" : "web.back");
  const link = { class: "icon-button", href: `#${back}`, "aria-label": label, title: label };
  return html(
    "header",
    { class: "bar" },
    html("a", link, icon(back === "/" ? "home" : "back")),
    heading(title),
    tools,
  );
}

/**
 * A heading that has `data-overflows` while its text does not fit, which CSS cannot tell.
 * @param {string} title
 */
function heading(title) {
  const element = html("h1", {}, title);
  new ResizeObserver(() => {
    const tooWide = element.scrollWidth > element.clientWidth;
    const tooTall = element.scrollHeight > element.clientHeight + GLYPH_OVERHANG_PX;
    element.toggleAttribute("data-overflows", tooWide || tooTall);
  }).observe(element);
  return element;
}

/**
 * An ordinary page that scrolls: a title, and cards beneath it.
 * @param {string} title
 * @param {...Content} content
 */
export function sheet(title, ...content) {
  const main = html("main", { class: "sheet-body" }, ...content);
  return html("div", { class: "sheet" }, topBar(title, [iconButton(preferencesAction())]), main);
}

/**
 * A page with one narrow card.
 * @param {string} title
 * @param {...Content} content
 */
export function cardSheet(title, ...content) {
  return sheet(title, html("div", { class: "card stack lone-card" }, ...content));
}

/**
 * Says why a page could not be drawn. After an outage it tries the page again.
 * @param {unknown} error
 * @param {AbortSignal} signal
 */
export function failurePage(error, signal) {
  const willRetry = isOutage(error);
  if (willRetry) untilReachable(signal).then(() => (signal.aborted ? undefined : showPage()));
  return cardSheet(
    t("web.error.title"),
    html("p", { role: "alert" }, explain(error), willRetry && ` ${t("online.retrying")}`),
    html("a", { class: "button primary", href: "#/" }, t("web.home")),
  );
}
