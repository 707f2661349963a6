// Finds what overlaps, is covered or is cut off.

const SLACK_PX = 2;
// A line's box is taller than its letters, by about this share above and below.
const LEADING = 0.2;

function layoutFaults() {
  const root = document.documentElement;
  const lines = textLines();
  return [
    ...(root.scrollWidth > root.clientWidth ? ["too wide: the page scrolls sideways"] : []),
    ...lines.flatMap(cutOff),
    ...overlaps(lines),
    ...controls().map(lineOf).flatMap(cutOff),
    ...coveredControls(),
  ];
}

function ancestors(element) {
  return element
    ? [element, ...ancestors(element.matches(":modal") ? null : element.parentElement)]
    : [];
}

function lineOf(element) {
  return { element, text: nameOf(element), box: surfaceOf(element).getBoundingClientRect() };
}

/** Every line of text that is meant for the eye. Drawings place their own. */
function textLines() {
  const lines = [];
  const texts = document.createTreeWalker(scope(), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: element, data } = texts.currentNode;
    if (!data.trim() || element.closest("svg, select, textarea") || !isShown(element)) continue;
    if (ancestors(element).some(isForTheEar)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    for (const { x, y, width, height } of range.getClientRects()) {
      const box = new DOMRect(x, y + height * LEADING, width, height * (1 - 2 * LEADING));
      lines.push({ node: texts.currentNode, element, text: data.trim().slice(0, 40), box });
    }
  }
  return lines;
}

function isForTheEar(element) {
  const isTransparent = getComputedStyle(element).opacity === "0";
  return isTransparent || (element.offsetWidth === 1 && element.offsetHeight === 1);
}

const AXES = [
  { start: "left", end: "right", overflow: "overflowX" },
  { start: "top", end: "bottom", overflow: "overflowY" },
];

function cutOff({ element, text, box }) {
  let isLabel = true;
  for (const { start, end, overflow } of AXES) {
    for (const holder of ancestors(element)) {
      const style = getComputedStyle(holder);
      const abridged = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
      if (abridged || ["auto", "scroll"].includes(style[overflow])) break;
      const edges = holder.getBoundingClientRect();
      const outside = box[start] < edges[start] - SLACK_PX || box[end] > edges[end] + SLACK_PX;
      if (outside && style[overflow] !== "visible") return [`cut off: “${text}”`];
      if (outside && isLabel && holder.matches("button")) {
        return [`spills out of its button: “${text}”`];
      }
      if (style.position === "fixed") break;
      // A badge may hang over its button's edge.
      if (style.position === "absolute") isLabel = false;
    }
  }
  return [];
}

/** What is left of a line once its holders have clipped it. */
function visiblePart({ element, box }) {
  const clipping = ancestors(element).filter((one) => getComputedStyle(one).overflow !== "visible");
  return clipping.map((holder) => holder.getBoundingClientRect()).reduce(intersection, box);
}

function intersection(one, other) {
  return {
    left: Math.max(one.left, other.left),
    right: Math.min(one.right, other.right),
    top: Math.max(one.top, other.top),
    bottom: Math.min(one.bottom, other.bottom),
  };
}

/** The bar, toast or card of sentences that holds an element, and is meant to lie over the page. */
function layerOf(element) {
  return ancestors(element).find((holder) => {
    const { position } = getComputedStyle(holder);
    const isCard = position === "absolute" && holder.querySelector("p");
    return isCard || position === "fixed" || position === "sticky";
  });
}

function overlaps(lines) {
  const shown = lines.map((line) => ({ ...line, box: visiblePart(line) }));
  return shown.flatMap((one, index) =>
    shown.slice(0, index).flatMap((other) => {
      const { left, right, top, bottom } = intersection(one.box, other.box);
      const meet = right - left > SLACK_PX && bottom - top > SLACK_PX;
      // Text that ends in an ellipsis has two boxes on one line.
      const clash =
        meet && one.node !== other.node && layerOf(one.element) === layerOf(other.element);
      return clash ? [`overlap: “${other.text}” and “${one.text}”`] : [];
    }),
  );
}

/** A card may lie over a place, as long as no move is made there. */
function coveredControls() {
  const scrolled = [...document.querySelectorAll("*")]
    .filter((element) => element.scrollHeight > element.clientHeight)
    .map((element) => [element, element.scrollLeft, element.scrollTop]);
  const covers = new Map();
  for (const control of controls().filter(
    (one) => !one.matches("[data-place]:not([data-legal])"),
  )) {
    const { obstacle } = aimAt(control);
    if (obstacle) covers.set(layerOf(obstacle) ?? obstacle, control);
  }
  for (const [element, left, top] of scrolled) element.scrollTo({ left, top, behavior: "instant" });
  return [...covers].map(([cover, under]) => `covered: “${nameOf(under)}” by “${nameOf(cover)}”`);
}
