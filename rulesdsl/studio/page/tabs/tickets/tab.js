/** The Tickets tab: the deck as a list, and on the board. */

import { BoardView } from "../../board/view.js";
import { button, checkbox, segmented } from "../../core/controls.js";
import { h, refill } from "../../core/dom.js";
import { select, store } from "../../core/store.js";
import { counted } from "../../core/text.js";
import { altered, Suggestion } from "../editing/suggestion.js";
import { removeEntry } from "../editing/things.js";
import { journeyMarks, TicketDraft } from "./draft.js";
import { ticketForm } from "./form.js";
import { TicketList } from "./list.js";
import { neglectMarks, neglectPanel } from "./neglect.js";

/** @import {Game, Tab, TabPage, Ticket} from "../../core/types.js" */

/** @type {Tab} */
export const ticketsTab = { id: "tickets", title: "Tickets", shows: ["ticket"], create };

/** @returns {TabPage} */
function create() {
  const view = new BoardView("Board, for making tickets");
  const suggestion = new Suggestion(update);
  const draft = new TicketDraft(update);
  /** @type {Ticket | null} */
  let pointedAt = null;
  let showsNeglect = false;
  /** @type {unknown[]} */
  let shown = [];
  const list = new TicketList((ticket) => {
    pointedAt = ticket;
    paint();
  });
  const [head, body, foot] = [h("div", {}), h("div", { class: "details" }), h("div", { class: "figures" })];
  const element = h(
    "div",
    { class: "workbench" },
    view.element,
    h("aside", { class: "panel split" }, head, body, foot),
  );

  view.onPick = (thing) => !suggestion.isOpen && draft.pick(thing?.city);
  view.onHover = (thing) => !suggestion.isOpen && draft.aim(thing?.city);

  /** @param {Game} game */
  const selectedIn = (game) => game.tickets.find(({ key }) => key === store.selection);

  function paint() {
    const { game } = view;
    if (!game) return;
    const ticket = game.tickets.find(({ key }) => key === pointedAt?.key) ?? selectedIn(game);
    const journey = draft.journey(game) ?? ticket;
    const marks = journey ? journeyMarks(game, journey) : [];
    view.setMarks("neglect", showsNeglect && !suggestion.isOpen ? neglectMarks(game) : []);
    view.setMarks("journey", marks);
    view.spotlight(journey?.path && !showsNeglect ? marks : null);
    view.hint(suggestion.isOpen ? "This is a preview. Point at a ticket to see its path." : draft.hint(game));
  }

  function update() {
    const { state, selection } = store;
    const game = state?.game;
    if (!state || !game) return;
    const proposed = suggestion.game;
    view.show(proposed ?? game, proposed ? suggestion.answer?.scenery : undefined);
    paint();
    const now = [state, selection, suggestion.isOpen, suggestion.answer, showsNeglect, draft.isTour, draft.canFinish];
    if (now.every((part, at) => part === shown[at])) return;
    const isNewSelection = selection !== shown[1];
    shown = now;
    pointedAt = null;
    refill(view.toolbar, !suggestion.isOpen && toolbar());
    if (suggestion.isOpen) {
      const tickets = proposed && altered(game.tickets, proposed.tickets, ({ points }) => [points]);
      refill(head);
      refill(body, suggestion.panel(proposed && tickets && list.table(proposed, tickets, [])));
      refill(foot);
      return;
    }
    const ticket = selectedIn(game);
    const none = h(
      "p",
      { class: "section muted" },
      "Click two cities to make a ticket, or have a whole deck suggested.",
    );
    refill(head, heading(game));
    refill(body, game.tickets.length ? list.table(game, game.tickets, state.problems) : none);
    refill(foot, ticket ? ticketForm(game, ticket) : game.tickets.length > 0 && neglectPanel(game, view));
    if (isNewSelection) body.querySelector(".selected")?.scrollIntoView({ block: "nearest" });
  }

  function toolbar() {
    /** @type {[string, string][]} */
    const sorts = [
      ["ticket", "Ticket"],
      ["tour", "Tour"],
    ];
    const showNeglect = (/** @type {boolean} */ isOn) => {
      showsNeglect = isOn;
      update();
    };
    return [
      h(
        "div",
        { class: "floating" },
        segmented("Make a", draft.isTour ? "tour" : "ticket", sorts, (sort) => draft.reset(sort === "tour")),
        draft.canFinish && button("Finish the tour", () => draft.finish(), { class: "primary" }),
      ),
      h("div", { class: "floating padded" }, checkbox("Show what the deck neglects", showsNeglect, showNeglect)),
    ];
  }

  /** @param {Game} game */
  function heading(game) {
    const points = game.tickets.reduce((total, ticket) => total + ticket.points, 0);
    const lacksPoints = store.state?.problems.some(
      ({ code, file }) => code === "missing-key" && file.startsWith("tickets"),
    );
    const look = { class: game.tickets.length ? "small" : "small primary", icon: /** @type {const} */ ("wand") };
    return h(
      "div",
      { class: "section row wrap" },
      h(
        "div",
        { class: "grow" },
        h("h2", {}, counted(game.tickets.length, "ticket")),
        h("p", { class: "muted note" }, counted(points, "point")),
      ),
      button("Suggest tickets", () => suggestion.ask("tickets"), look),
      lacksPoints && button("Suggest points", () => suggestion.ask("points"), look),
    );
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key }) {
    const ticket = !suggestion.isOpen && view.game && selectedIn(view.game);
    if (key === "Escape" && suggestion.isOpen) suggestion.leave();
    else if (key === "Escape" && draft.hasBegun) draft.reset();
    else if (key === "Escape") select(null);
    else if ((key === "Delete" || key === "Backspace") && ticket && view.game) removeEntry(view.game, ticket.key);
    else return false;
    return true;
  }

  function reveal() {
    const ticket = view.game && selectedIn(view.game);
    if (ticket) view.reveal(ticket.cities.map((city) => ({ city })));
  }

  return { element, update, onKey, reveal };
}
