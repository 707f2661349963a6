// Motion only decorates: the page is already in its new state, and takes input, when it starts.

import { html } from "../dom.js";

const FLIGHT_MS = 380;

function prefersReducedMotion() {
  return document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @param {Element | null | undefined} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} options
 */
function animate(element, frames, options) {
  if (!prefersReducedMotion())
    element?.animate(frames, { easing: "ease-out", fill: "backwards", ...options });
}

/** @param {Element | null} die */
export function tumble(die) {
  const frames = [
    { transform: "translate(-40%, -45%) rotate(-400deg) scale(0.5)" },
    { transform: "translate(4%, 5%) rotate(18deg) scale(1.08)", offset: 0.72 },
    { transform: "none" },
  ];
  animate(die, frames, { duration: 420 });
}

/** @param {Element | null} element */
export function shake(element) {
  const frames = [0, -6, 6, -4, 3, 0].map((shift) => ({ translate: `${shift}px 0` }));
  animate(element, frames, { duration: 320 });
}

/**
 * @param {Element | null} element
 * @param {number} [delay]
 */
export function appear(element, delay = FLIGHT_MS) {
  animate(element, [{ opacity: 0, translate: "0 -14px" }, { opacity: 1 }], {
    duration: 260,
    delay,
  });
}

/**
 * Flies a picture to where `target` already stands, hiding that until it lands.
 * @param {Element} picture
 * @param {DOMRect | undefined} from
 * @param {Element | null | undefined} target
 */
export function fly(picture, from, target) {
  if (prefersReducedMotion() || !from?.width || !target) return;
  const to = target.getBoundingClientRect();
  const [dx, dy] = [from.left - to.left, from.top - to.top];
  const frames = [
    { transform: `translate(${dx}px, ${dy}px) scale(${from.width / to.width})` },
    { transform: `translate(${dx * 0.4}px, ${Math.min(dy, 0) - to.height * 0.6}px) rotate(12deg)` },
    { transform: "none" },
  ];
  animate(target, [{ opacity: 0 }, { opacity: 0 }], { duration: FLIGHT_MS });
  launch(picture, to, frames, { duration: FLIGHT_MS, easing: "ease-in-out" });
}

/**
 * Knocks a picture off the place where it stood.
 * @param {Element} picture
 * @param {DOMRect | undefined} from
 * @param {number} [delay]
 */
export function fall(picture, from, delay = 0) {
  if (prefersReducedMotion() || !from?.width) return;
  const side = (Math.random() < 0.5 ? -1 : 1) * from.width * (0.8 + Math.random());
  const frames = [
    { transform: "none", easing: "ease-out" },
    {
      transform: `translate(${side * 0.5}px, -70%) rotate(${side}deg)`,
      opacity: 1,
      easing: "ease-in",
    },
    { transform: `translate(${side}px, 260%) rotate(${side * 3}deg)`, opacity: 0 },
  ];
  launch(picture, from, frames, { duration: 620, delay });
}

/**
 * @param {Element} picture
 * @param {DOMRect} box
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} options
 */
function launch(picture, box, frames, options) {
  const carrier = html("div", { class: "in-flight", "aria-hidden": "true" }, picture);
  for (const side of /** @type {const} */ (["left", "top", "width", "height"])) {
    carrier.style[side] = `${box[side]}px`;
  }
  document.body.append(carrier);
  carrier.animate(frames, options).onfinish = () => carrier.remove();
}

/** @param {() => Element} makePicture Scattered over the window, in celebration. */
export function shower(makePicture) {
  if (prefersReducedMotion()) return;
  for (let piece = 0; piece < 28; piece++) {
    const size = 16 + Math.random() * 18;
    const box = new DOMRect(Math.random() * (innerWidth - size), -60, size, size * 1.3);
    const end = `translate(0, ${innerHeight * 0.8}px) rotate(${Math.random() * 500 - 250}deg)`;
    const frames = [{ opacity: 1 }, { opacity: 1, offset: 0.7 }, { transform: end, opacity: 0 }];
    launch(makePicture(), box, frames, { duration: 1500, delay: Math.random() * 700 });
  }
}
