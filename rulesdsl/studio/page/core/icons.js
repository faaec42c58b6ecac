/** Line icons on a grid of 24. */

import { svg } from "./dom.js";

const PATHS = {
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  error: "M8.3 3h7.4L21 8.3v7.4L15.7 21H8.3L3 15.7V8.3zM9 9l6 6M15 9l-6 6",
  warning: "M12 3.5L22 20H2zM12 10v4.5M12 17.2v.1",
  undo: "M9 5L4 10l5 5M4 10h10a5.5 5.5 0 010 11h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5.5 5.5 0 000 11h3",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  pointer: "M5 3l14 8-6 2-3 6z",
  city: "M12 21s7-6.2 7-11.5a7 7 0 10-14 0C5 14.8 12 21 12 21zM12 7v5M9.5 9.5h5",
  route: "M5 16.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM19 2.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM7 17L17 7",
  ticket: "M3 6h18v4a2 2 0 000 4v4H3v-4a2 2 0 000-4zM14 6v2M14 11v2M14 16v2",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M15.5 9v.1",
  wand: "M4 20L15 9M13 7l4 4M18 2v4M16 4h4M20 13v3M18.5 14.5h3M8 3v3M6.5 4.5h3",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  ruler: "M2 16L16 2l6 6L8 22zM7 11l2 2M11 7l2 2",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2.2M12 17v.1",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  play: "M7 4l13 8-13 8z",
  stop: "M6 6h12v12H6z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg("svg", { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" }, [
    svg("path", { d: PATHS[name] }),
  ]);
}
