import { icon } from "../art/icons.js";
import { html } from "../dom.js";
import { t } from "../words.js";
import { iconButton } from "./buttons.js";
import { preferencesAction } from "./preferences.js";

/**
 * The strip along the top of every page but the home page.
 * @param {string} title
 * @param {import("../dom.js").Child[]} tools
 * @param {string} [back] The path that the first button leads to.
 */
export function topBar(title, tools, back = "/") {
  const label = t(back === "/" ? "web.home" : "web.back");
  const link = { class: "icon-button", href: `#${back}`, "aria-label": label, title: label };
  return html(
    "header",
    { class: "bar" },
    html("a", link, icon(back === "/" ? "home" : "back")),
    html("h1", {}, title),
    tools,
  );
}

/**
 * An ordinary page that scrolls: a title, and cards beneath it.
 * @param {string} title
 * @param {...(import("../dom.js").Child | import("../dom.js").Child[])} content
 */
export function sheet(title, ...content) {
  const main = html("main", { class: "sheet-body" }, ...content);
  return html("div", { class: "sheet" }, topBar(title, [iconButton(preferencesAction())]), main);
}
