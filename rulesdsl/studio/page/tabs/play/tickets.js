/** The shown seat's tickets, and those that it is offered. Each has a letter, which its cities bear on the board. */

import { button } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { capitalized, counted } from "../../core/text.js";

/** @import {HeldTicket, Option, Sitting} from "./types.js" */

/** @param {number} place Among the held tickets, and then the offered ones. */
export const letterAt = (place) => String.fromCharCode(65 + (place % 26)) + (place < 26 ? "" : Math.floor(place / 26));

/** @type {(sitting: Sitting, ticket: HeldTicket) => object} Lights its way while it is pointed at or has the focus. */
function lighting({ point }, ticket) {
  const on = () => point([...ticket.cities.map((city) => ({ city })), ...ticket.way.map((route) => ({ route }))]);
  const off = () => point([]);
  return { onpointerenter: on, onfocusin: on, onpointerleave: off, onfocusout: off };
}

/** @type {(ticket: HeldTicket, place: number) => HTMLElement[]} */
const described = (ticket, place) => [
  h("span", { class: ticket.done ? "letter completed" : "letter" }, ticket.done ? icon("check") : letterAt(place)),
  h("span", { class: "grow" }, h("b", {}, ticket.text), h("small", { title: ticket.state }, capitalized(ticket.state))),
];

/** @type {(sitting: Sitting, tickets: HeldTicket[], firstPlace: number) => HTMLElement} */
export const ticketList = (sitting, tickets, firstPlace) =>
  h(
    "ul",
    { class: "held-tickets" },
    tickets.map((ticket, place) =>
      h("li", { tabindex: 0, ...lighting(sitting, ticket) }, described(ticket, firstPlace + place)),
    ),
  );

/** @type {(sitting: Sitting, options: Option[]) => HTMLElement[]} The legal moves alone say which sets may be kept. */
export function keepForm(sitting, options) {
  const { offered = [], tickets = [] } = sitting.table.own ?? {};
  const sizes = options.map((option) => option.tickets?.length ?? 0);
  const [fewest, most] = [Math.min(...sizes), Math.max(...sizes)];
  const boxes = offered.map((_, place) =>
    h("input", { type: "checkbox", name: `ticket ${place}`, checked: most === offered.length, onchange: review }),
  );
  const ticked = () => offered.filter((_, place) => boxes[place].checked).map((ticket) => ticket.id);
  const chosen = () => options.find((option) => String(option.tickets?.toSorted()) === String(ticked().sort()));
  const keep = button("Keep", () => [chosen()].forEach((option) => option && sitting.play(option)), {
    class: "primary",
  });
  const advice = h("span", { class: "muted grow" });
  const range =
    most === fewest
      ? `Keep ${most}.`
      : most < offered.length
        ? `Keep ${fewest} to ${most}.`
        : `Keep at least ${fewest}.`;

  function review() {
    const { length } = ticked();
    keep.disabled = !chosen();
    keep.textContent = `Keep ${counted(length, "ticket")}`;
    advice.textContent = keep.disabled && length >= fewest && length <= most ? "These can’t be kept together." : range;
  }

  review();
  const items = offered.map((ticket, place) =>
    h("li", lighting(sitting, ticket), h("label", {}, boxes[place], described(ticket, tickets.length + place))),
  );
  return [h("ul", { class: "held-tickets" }, items), h("div", { class: "row" }, advice, keep)];
}
