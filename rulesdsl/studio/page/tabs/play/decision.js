/** What the screen waits for: a person's decision, a bot, or the next person to sit down. */

import { button } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { capitalized, sentence } from "../../core/text.js";
import { emblems } from "./cards.js";
import { showSheet } from "./sheet.js";
import { keepForm } from "./tickets.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {Decision, Option, Refused, Remark, Sitting} from "./types.js" */

const MOST_UNFILTERED = 10;
const SHORT_LABEL = 24;

/** @type {(sitting: Sitting, remark: Remark | null) => Child[]} */
export function prompt(sitting, remark) {
  const { table, command } = sitting;
  const mover = table.seats[table.player ?? 0].name;
  /** @type {(label: string, run: () => unknown) => HTMLElement} */
  const onward = (label, run) => button(label, run, { class: "primary", "data-onward": true });
  if (table.decision) return asked(sitting, table.decision, remark);
  switch (table.waiting) {
    case "hide":
      return [h("h2", {}, `${mover} is next`), onward("Hide my hand", () => command("hide"))];
    case "reveal":
      return [
        h("h2", {}, `Pass the screen to ${mover}`),
        h("p", { class: "muted" }, "Go on when nobody else is looking."),
        onward(`Show ${mover}’s hand`, () => command("reveal")),
      ];
    case "over":
      return [
        h("h2", {}, table.sheet.outcome),
        h("div", { class: "row wrap" }, [
          onward("Score sheet", () => showSheet(table)),
          button("Step through it", () => command("review-this")),
          button("New game", () => command("leave")),
        ]),
        remarkBox(sitting, remark),
      ];
    default:
      return [h("h2", { class: "muted" }, `${mover} is playing…`)];
  }
}

/** @type {(sitting: Sitting, decision: Decision, remark: Remark | null) => Child[]} */
function asked(sitting, decision, remark) {
  const { table, game, command } = sitting;
  const { phase, question, options, laid, revealed } = decision;
  const who = table.shared ? `${table.seats[table.player ?? 0].name}: ` : "";
  const cut = question.search(/[^.]*\?$/);
  /** @type {(label: string, cards: import("./types.js").Card[]) => Child} */
  const cardLine = (label, cards) =>
    cards.length > 0 &&
    h("p", {}, `${label} `, emblems(game, cards), ` ${cards.map((card) => `${card.count} ${card.name}`).join(", ")}`);
  return [
    h(
      "div",
      { class: "row" },
      h("h2", { class: "grow" }, who + (phase === "turn" ? "Your turn" : question.slice(cut).trim())),
      decision.canGoBack && button("Back", () => command("back"), { class: "small", title: "Esc" }),
    ),
    cut > 0 && h("p", {}, question.slice(0, cut)),
    cardLine("Laid:", laid),
    cardLine("Revealed:", revealed),
    remarkBox(sitting, remark),
    ...(phase === "keep" ? keepForm(sitting, options) : []),
    ...(phase === "turn" ? actions(sitting, decision) : []),
    phase === "take" && h("p", { class: "muted" }, "Pick a face-up card or a deck, under the board."),
    !["keep", "turn", "take"].includes(phase) && optionList(sitting, options),
  ];
}

/** @type {(sitting: Sitting, decision: Decision) => Child[]} Cards are in the tray; routes and sites on the board too. */
function actions(sitting, { options, refused }) {
  /** @param {Option} option */
  const isListed = ({ action }) => !["take", "claim", "build"].includes(action);
  /** @type {(action: string, title: string) => Child} */
  const folded = (action, title) => {
    const these = options.filter((option) => option.action === action);
    const summary = h("summary", { name: title }, `${title} (${these.length})`);
    return these.length > 0 && h("details", {}, summary, optionList(sitting, these));
  };
  /** @param {Option} option */
  const named = (option) => ({ title: sitting.table.sheet.sentences[option.clause ?? ""], class: "small" });
  const canClaim = options.some(({ action }) => action === "claim");
  return [
    h(
      "p",
      { class: "muted" },
      canClaim ? "Take a card, or click a glowing route." : "Click any route to see its price.",
    ),
    h(
      "div",
      { class: "row wrap" },
      options
        .filter(isListed)
        .map((option) => button(capitalized(option.label), () => sitting.play(option), named(option))),
      refused.filter(isListed).map((option) =>
        button(capitalized(option.label), () => sitting.remark({ title: "", facts: [], refused: [option] }), {
          ...named(option),
          "aria-disabled": "true",
        }),
      ),
    ),
    folded("claim", "Routes you can claim"),
    folded("build", "Where you can build"),
  ];
}

/** @type {(sitting: Sitting, options: Option[]) => HTMLElement} Declining and the like stay in view, under the list. */
function optionList(sitting, options) {
  /** @param {Option} option */
  const isWayOut = ({ action }) => ["decline", "done", "withdraw"].includes(action);
  const listed = options.filter((option) => !isWayOut(option));
  const buttons = listed.map((option) => optionButton(sitting, option));
  const isCompact = listed.every(({ label, note, cards }) => label.length <= SHORT_LABEL && !note && !cards);
  const filter = h("input", {
    type: "search",
    placeholder: `Search ${listed.length} choices`,
    "aria-label": "Search the choices",
    oninput: () => {
      const wanted = plain(filter.value).split(" ");
      buttons.forEach(
        (each, place) => (each.hidden = !wanted.every((word) => plain(listed[place].label).includes(word))),
      );
    },
  });
  return h(
    "div",
    { class: "stack" },
    listed.length > MOST_UNFILTERED && filter,
    h("div", { class: isCompact ? "options compact" : "options" }, buttons),
    options.filter(isWayOut).map((option) => optionButton(sitting, option)),
  );
}

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @type {(sitting: Sitting, option: Option) => HTMLElement} */
function optionButton({ game, play, point }, option) {
  const { route, city, cards, note } = option;
  const on = () => point(route !== undefined ? [{ route }] : city !== undefined ? [{ city }] : []);
  const off = () => point([]);
  const pointing = { onpointerenter: on, onfocus: on, onpointerleave: off, onblur: off };
  return h(
    "button",
    { class: "option", "data-action": option.action, onclick: () => play(option), ...pointing },
    cards && emblems(game, cards),
    h("span", {}, capitalized(option.label)),
    note && h("small", {}, capitalized(note)),
  );
}

/** @type {(sitting: Sitting, remark: Remark | null) => Child} */
export function remarkBox(sitting, remark) {
  return (
    remark &&
    h(
      "div",
      { class: "remark stack", role: "status" },
      remark.title && h("b", {}, remark.title),
      remark.facts.map((fact) => h("p", {}, fact)),
      remark.options?.map((option) => optionButton(sitting, option)),
      remark.refused.map((refused) => refusal(refused, Boolean(remark.title))),
    )
  );
}

/** @type {(refused: Refused, isTitled: boolean) => HTMLElement} */
const refusal = ({ action, label, reasons }, isTitled) =>
  h(
    "div",
    { class: "problem" },
    icon("warning"),
    h(
      "div",
      {},
      h("p", { class: "message" }, `You can’t ${isTitled && action === "claim" ? "claim it" : label}.`),
      reasons.map(({ reason, clauses }) => [
        h("p", {}, sentence(reason)),
        ...Object.entries(clauses).map(([name, text]) => h("p", { class: "quoted" }, h("b", {}, `${name}: `), text)),
      ]),
    ),
  );
