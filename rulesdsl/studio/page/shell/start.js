/** For a folder that holds no game. */

import { get } from "../core/api.js";
import { button, dropdown, field } from "../core/controls.js";
import { h } from "../core/dom.js";
import { change } from "../core/store.js";
import { toastError } from "../core/toasts.js";

const BEGINNINGS = [
  ["towns", "Real towns", "List them, and the studio finds them on the map."],
  ["blank", "A blank sheet", "Place cities yourself, or trace your own picture."],
  ["example", "A small example", "A board that already plays, for you to change."],
];

/** @param {import("../core/types.js").State} state */
export function startScreen(state) {
  const card = h("div", { class: "card sheet stack" });
  get("start").then((offer) => card.append(...form(state.folder, offer)), toastError);
  return h("div", { class: "page" }, card);
}

/** @type {(folder: string, offer: {name: string, base: string, bases: string[][]}) => HTMLElement[]} */
function form(folder, offer) {
  let beginning = "towns";
  const name = h("input", { type: "text", value: offer.name, required: true, maxlength: 100 });
  const base = dropdown("base", offer.base, offer.bases);
  const towns = h("textarea", { rows: 6, placeholder: "Oslo\nBergen\nStockholm\n…", spellcheck: "false" });
  const townsField = field("Towns, one on each line", towns);
  const choices = BEGINNINGS.map(([value, title, text]) => {
    const onchange = () => {
      beginning = value;
      townsField.hidden = value !== "towns";
    };
    const radio = h("input", { type: "radio", name: "beginning", checked: value === beginning, onchange });
    return h("label", { class: "choice" }, radio, h("strong", {}, title), h("span", { class: "muted" }, text));
  });
  const begin = async () => {
    if (!name.reportValidity()) return;
    start.disabled = true;
    await change("start", { name: name.value, base: base.value, beginning, towns: towns.value.split("\n") });
    start.disabled = false;
  };
  const start = button("Start the game", begin, { class: "primary" });
  return [
    h("h2", {}, "Start a new game"),
    h("p", { class: "muted" }, `There is no game in “${folder}” yet. Its files will go there, and are yours to edit.`),
    h("div", { class: "columns" }, field("Name", name), field("Rules to start from", base)),
    h("div", { class: "columns", role: "radiogroup", "aria-label": "Begin with" }, choices),
    townsField,
    h("div", { class: "row end" }, start),
  ];
}
