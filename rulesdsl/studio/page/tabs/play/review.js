/** The controls for stepping through a record. */

import { button, dropdown, field } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { sentence } from "../../core/text.js";

/** @import {Sitting} from "./types.js" */

/** @type {(sitting: Sitting, stop: number, seat?: number) => void} */
export function goTo({ table, command }, stop, seat = table.own?.seat) {
  command("go-to", { stop: Math.min(table.lastStop ?? 0, Math.max(0, stop)), seat });
}

/** @param {Sitting} sitting */
export function reviewControls(sitting) {
  const { stop = 0, lastStop = 0, own, seats, cause, sheet } = sitting.table;
  const slider = h("input", {
    type: "range",
    name: "step",
    "aria-label": "Step",
    max: lastStop,
    value: stop,
    onchange: () => goTo(sitting, Number(slider.value)),
  });
  /** @type {(label: string, to: number, title?: string) => HTMLElement} */
  const stepper = (label, to, title) =>
    button(label, () => goTo(sitting, to), { title, "aria-disabled": String(to === stop || to < 0 || to > lastStop) });
  const shoulders = seats.map(({ name }, seat) => [String(seat), name]);
  return [
    h("h2", {}, sheet.outcome ?? (stop ? `Step ${stop} of ${lastStop}` : "The deal")),
    cause && h("p", {}, sentence(cause)),
    slider,
    h("div", { class: "segmented" }, [
      stepper("First", 0),
      stepper("Previous", stop - 1, "["),
      stepper("Next", stop + 1, "]"),
      stepper("Last", lastStop),
    ]),
    field(
      "As seen by",
      dropdown("As seen by", String(own?.seat), shoulders, (seat) => goTo(sitting, stop, Number(seat))),
    ),
  ];
}
