// Arranges the burghs in as many columns as make the towers largest.

import { times } from "../dom.js";

const SMALLEST_TARGET = 44;
// Two burghs shrink as far as they must to fit. More may scroll instead, and then stay legible.
const SMALLEST_SCALE = { pair: 0.3, more: 0.5 };
const SCROLLING_SCALE = 0.66;
const LARGEST_SCALE = 2.1;
const SHARE_BETWEEN_BURGHS = 0.11;
const NAMEPLATE = { usual: 40, large: 60 };
// What each burgh needs, side by side, for a large nameplate.
const ROOM_FOR_LARGE = { width: 340, height: 400 };
// These match `.nameplate`, `.burgh`, `.burghs` and `.tower-label` in the stylesheets.
const LABEL_TO_NAMEPLATE = 0.7;
const AROUND_NAMEPLATE = 6;
const ROW_GAP = 14;
// The height of the cues under a scrolling board, which a board that fits gets back.
const SCROLL_CUES = 44;
// This room is for the notes and arrows above the top row's places.
const HEADROOM = 14;

/**
 * @param {HTMLElement} board
 * @param {number} burghs
 * @param {number} places How many each burgh has.
 * @param {{ width: number, height: number }} size The size of one place's drawing.
 */
export function fitBoard(board, burghs, places, size) {
  const { clientWidth, clientHeight } = board;
  const roomy =
    clientWidth >= burghs * ROOM_FOR_LARGE.width && clientHeight >= ROOM_FOR_LARGE.height;
  const nameplate = roomy ? NAMEPLATE.large : NAMEPLATE.usual;
  const label = board.hasAttribute("data-labelled") ? nameplate * LABEL_TO_NAMEPLATE : 0;

  /** @param {number} columns */
  function arrange(columns, headroom = 0) {
    const rows = Math.ceil(burghs / columns);
    const share = clientWidth / columns;
    const spaced = (share * (1 - SHARE_BETWEEN_BURGHS)) / places;
    const width = Math.min(Math.max(spaced, SMALLEST_TARGET), share / places);
    const room = clientHeight + (board.hasAttribute("data-scrolls") ? SCROLL_CUES : 0);
    const height =
      (room - headroom + ROW_GAP) / rows - label - nameplate - AROUND_NAMEPLATE - ROW_GAP;
    const scale = Math.min(width / size.width, height / size.height, LARGEST_SCALE);
    return { columns, width, scale };
  }

  const options = times(burghs, (index) => arrange(burghs - index));
  const tappable = options.filter(
    ({ columns, width }) => width >= SMALLEST_TARGET || columns === 1,
  );
  const best = tappable.reduce((one, other) => (other.scale > one.scale ? other : one));
  const smallest = SMALLEST_SCALE[burghs > 2 ? "more" : "pair"];
  const scale =
    best.scale >= smallest
      ? Math.max(smallest, arrange(best.columns, HEADROOM).scale)
      : Math.min(SCROLLING_SCALE, best.width / size.width);
  const width = Math.max(
    SMALLEST_TARGET,
    Math.min(best.width, size.width * Math.max(scale, 0.8) * 1.15),
  );
  board.style.setProperty("--plate", `${nameplate}px`);
  board.style.setProperty("--columns", String(best.columns));
  board.style.setProperty("--place-width", `${Math.floor(width)}px`);
  board.style.setProperty("--place-height", `${Math.floor(size.height * scale)}px`);
  board.style.setProperty("--art-width", `${Math.floor(size.width * scale)}px`);
  board.toggleAttribute("data-scrolls", scale > best.scale);
}
