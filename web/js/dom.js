// Elements are built, never parsed from strings, so users' text can only ever be text.

/**
 * Attributes named `on…` are listeners; false and null ones are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Content} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function html(tag, attributes = {}, ...children) {
  return fill(setAttributes(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Content} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(setAttributes(element, attributes), ...children);
}

/**
 * A drawing that screen readers skip, because words beside it say the same.
 * @param {string} className
 * @param {number} width
 * @param {number} height
 * @param {...Content} children
 */
export function drawing(className, width, height, ...children) {
  const attributes = { class: className, viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" };
  return svg("svg", attributes, ...children);
}

/**
 * Replaces an element's children.
 * @template {Element} Kind
 * @param {Kind} element
 * @param {...Content} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child === 0 || child);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
  return element;
}

/**
 * @template {Element} Kind
 * @param {Kind} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value === false || value === null || value === undefined) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  return element;
}

/**
 * Leaves the same text alone, so that a screen reader does not say it twice.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Redraws part of a page, and keeps the focus on the control with the same `data-key`.
 * @param {Element} container
 * @param {...Content} children
 */
export function refill(container, ...children) {
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  const key = focused?.getAttribute("data-key");
  fill(container, ...children);
  const twin = key ? container.querySelector(`[data-key="${CSS.escape(key)}"]`) : null;
  if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
}

/**
 * @template Item
 * @param {number} count
 * @param {(index: number) => Item} make
 */
export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}

/**
 * A control's content: a drawing with figures in it for the eye, and a sentence for the ear.
 * @param {string} sentence
 * @param {...Content} drawn
 */
export function spokenAs(sentence, ...drawn) {
  return [
    html("span", { class: "drawn", "aria-hidden": "true" }, ...drawn),
    html("span", { class: "unseen" }, sentence),
  ];
}

/**
 * A picture that has its meaning as its accessible name and its tooltip.
 * @param {Attributes} attributes
 * @param {string} label
 * @param {...Content} drawn
 */
export function captioned(attributes, label, ...drawn) {
  return html("span", { ...attributes, role: "img", "aria-label": label, title: label }, ...drawn);
}

/**
 * The value of a `<meta>` element, by which the host configures the page.
 * @param {string} name
 */
export function metaContent(name) {
  return document.querySelector(`meta[name="${name}"]`)?.getAttribute("content");
}
