/** The deck as a table that sorts by any column. */

import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { select, store } from "../../core/store.js";
import { titleOf } from "../../core/text.js";

/** @import {Game, Problem, Ticket} from "../../core/types.js" */

/** @type {{title: string, about: string, value: (game: Game, ticket: Ticket) => string | number | null}[]} */
const COLUMNS = [
  { title: "Ticket", about: "Its cities", value: titleOf },
  { title: "Points", about: "What it pays", value: (_, { points }) => points },
  { title: "Path", about: "Spaces on its shortest path", value: (_, { path }) => path && path.length },
  { title: "±", about: "Points above or below its path", value: (_, { points, path }) => path && points - path.length },
];

export class TicketList {
  #column = 0;
  #direction = 1;
  #onPoint;

  /** @param {(ticket: Ticket | null) => void} onPoint The pointer, or the focus, has come to a row or left it. */
  constructor(onPoint) {
    this.#onPoint = onPoint;
  }

  /** @type {(game: Game, tickets: Ticket[], problems: Problem[]) => HTMLElement} */
  table(game, tickets, problems) {
    /** @param {number} column */
    const sortBy = (column) => {
      this.#direction = column === this.#column ? -this.#direction : column ? -1 : 1;
      this.#column = column;
      const sorted = this.table(game, tickets, problems);
      table.replaceWith(sorted);
      sorted.querySelectorAll("button")[column].focus();
    };
    const headings = COLUMNS.map(({ title, about }, column) => {
      const order = column === this.#column && (this.#direction > 0 ? "ascending" : "descending");
      const sorter = h(
        "button",
        { class: "link", name: `sort ${title}`, title: about, onclick: () => sortBy(column) },
        title,
      );
      return h("th", { class: column > 0 && "number", "aria-sort": order }, sorter);
    });
    const entries = this.#sorted(game, [...new Map(tickets.map((ticket) => [ticket.key, ticket])).values()]);
    const tabStop = entries.find(({ key }) => key === store.selection) ?? entries[0];
    const rows = entries.map((ticket) => {
      const copies = tickets.filter(({ key }) => key === ticket.key).length;
      return this.#row(game, ticket, copies, problems, ticket === tabStop);
    });
    const body = h("tbody", { onpointerleave: () => this.#onPoint(null), onkeydown: stepThroughRows }, rows);
    const table = h("table", { class: "tickets" }, h("thead", {}, h("tr", {}, headings)), body);
    return table;
  }

  /** @type {(game: Game, tickets: Ticket[]) => Ticket[]} */
  #sorted(game, tickets) {
    const { value } = COLUMNS[this.#column];
    return tickets.toSorted((one, other) => {
      const [a, b] = [value(game, one), value(game, other)];
      return (typeof a === "string" ? a.localeCompare(String(b)) : Number(a) - Number(b)) * this.#direction;
    });
  }

  /** @type {(game: Game, ticket: Ticket, copies: number, problems: Problem[], isTabStop: boolean) => HTMLElement} */
  #row(game, ticket, copies, problems, isTabStop) {
    const { key, tags } = ticket;
    const [title, points, path, over] = COLUMNS.map(({ value }) => value(game, ticket));
    const problem = problems.find(({ thing }) => thing === key);
    const [point, leave] = [() => this.#onPoint(ticket), () => this.#onPoint(null)];
    const attributes = { class: "link", name: key, tabindex: isTabStop ? 0 : -1, onfocus: point, onblur: leave };
    return h(
      "tr",
      { class: key === store.selection && "selected", onclick: () => select(key), onpointerenter: point },
      h(
        "td",
        {},
        h("button", { ...attributes, title: problem?.message }, problem && icon(problem.severity), title),
        [...(copies > 1 ? [`×${copies}`] : []), ...tags].map((tag) => h("span", { class: "chip" }, tag)),
      ),
      h("td", { class: "number" }, points),
      h("td", { class: "number" }, path ?? "none"),
      h("td", { class: "number muted" }, over ? `${Number(over) > 0 ? "+" : "−"}${Math.abs(Number(over))}` : ""),
    );
  }
}

/** @param {KeyboardEvent} event */
function stepThroughRows(event) {
  const row = event.target instanceof Element ? event.target.closest("tr") : null;
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  event.preventDefault();
  (event.key === "ArrowDown" ? row?.nextElementSibling : row?.previousElementSibling)?.querySelector("button")?.focus();
}
