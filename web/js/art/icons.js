import { drawing, svg } from "../dom.js";

/** @type {Record<string, string>} Line drawings, 24 units square. */
const ICONS = {
  arrow: "M4 12h16M14 6l6 6-6 6",
  back: "M15 5l-7 7 7 7",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  chart: "M4 4v16h16M7 15l4-5 3 3 6-7",
  check: "M4 13l5 5L20 6",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  first: "M6 5v14M18 5l-8 7 8 7",
  flag: "M6 21V4h12l-3 4 3 4H6",
  flask: "M9 3h6M10 3v7l-5.5 9a1.3 1.3 0 0 0 1 2h13a1.3 1.3 0 0 0 1-2L14 10V3M7.5 15h9",
  forward: "M9 5l7 7-7 7",
  home: "M5 21V4h3v3h2.5V4h3v3H16V4h3v17h-5v-4a2 2 0 0 0-4 0v4z",
  lens: "M10 17a7 7 0 1 0 0-14 7 7 0 0 0 0 14zM15 15l6 6",
  link: "M9 15l6-6M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1",
  log: "M6 3h13v18H6zM10 8h5M10 12h5M10 16h3",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M6 12h12",
  more: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 14v6M14 17h6",
  muted: "M9 17V5l10-2v4M9 17a3 3 0 1 1-6 0 3 3 0 0 1 6 0M14 13l7 7M21 13l-7 7",
  onward: "M4 6l7 6-7 6zM13 6l7 6-7 6z",
  pause: "M8 5v14M16 5v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  people:
    "M8 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM17 11a2.5 2.5 0 1 0 0-5M2 20c0-8 12-8 12 0M17 14c3 0 5 2 5 6",
  play: "M7 4l13 8-13 8z",
  plus: "M6 12h12M12 6v12",
  rematch: "M4 11a8 8 0 0 1 15-3M19 3v5h-5M20 13a8 8 0 0 1-15 3M5 21v-5h5",
  replay: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 7v5l3 3",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  sound: "M9 17V5l11-2v12a3 3 0 1 1-6 0 3 3 0 0 1 6 0M9 17a3 3 0 1 1-6 0 3 3 0 0 1 6 0",
  truce: "M5 9h14M5 15h14",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
};

/** @param {string} name One of the icons above, or path data. */
export function icon(name) {
  return drawing("icon", 24, 24, svg("path", { d: ICONS[name] ?? name }));
}
