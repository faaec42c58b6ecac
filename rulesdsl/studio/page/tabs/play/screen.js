/** The screen of a game in play, or of a record: the board, the tray under it and the panel beside it. */

import { LIT } from "../../board/marks.js";
import { BoardView } from "../../board/view.js";
import { get } from "../../core/api.js";
import { button, section } from "../../core/controls.js";
import { h, refill } from "../../core/dom.js";
import { toast, toastError } from "../../core/toasts.js";
import { prompt, remarkBox } from "./decision.js";
import { offerMarks, ownerMarks, ticketMarks, tokenMarks } from "./marks.js";
import { drawPieces } from "./pieces.js";
import { goTo, reviewControls } from "./review.js";
import { seatsTable, storyList } from "./seats.js";
import { showSheet } from "./sheet.js";
import { ticketList } from "./tickets.js";
import { tray } from "./tray.js";

/** @import {Thing} from "../../board/marks.js" */
/** @import {Game, Scenery} from "../../core/types.js" */
/** @import {Command, Remark, Sitting, Table} from "./types.js" */

export class PlayScreen {
  /** @type {Sitting | null} */
  #sitting = null;
  #view = new BoardView("The game’s board");
  #tray = h("div", { class: "tray" });
  #seats = h("div", {});
  #prompt = h("section", { class: "section stack prompt", "aria-label": "What happens next", tabindex: -1 });
  #rest = h("div", {});
  #spoken = h("div", { class: "unseen", "aria-live": "polite" });
  #panel = h("aside", { class: "panel" }, this.#seats, this.#prompt, this.#rest, this.#spoken);
  element = h("div", { class: "workbench play" }, this.#view.element, this.#panel, this.#tray);

  /** @param {Command} command */
  constructor(command) {
    this.command = command;
    this.#view.onPick = (thing) => this.#pick(thing);
  }

  /** @type {(table: Table, board: {game: Game, scenery: Scenery}) => void} */
  show(table, { game, scenery }) {
    const { command } = this;
    const old = this.#sitting?.table;
    /** @type {Sitting} */
    const sitting = (this.#sitting = {
      table,
      game,
      command,
      play: (option) => command("move", { option: option.id }),
      remark: (remark) => this.#showPrompt(remark),
      point: (things) => this.#point(things),
    });
    const { own, supplies, story } = table;
    refill(this.#tray, ...tray(sitting));
    refill(this.#seats, ...seatsTable(table));
    this.#showPrompt(null);
    const offered = table.decision ? [] : (own?.offered ?? []);
    refill(
      this.#rest,
      own?.tickets.length ? section("Tickets", ticketList(sitting, own.tickets, 0)) : null,
      offered.length > 0 && section("On offer", ticketList(sitting, offered, own?.tickets.length ?? 0)),
      supplies.length > 0 &&
        section(
          "On the table",
          supplies.map((line) => h("p", { class: "supply", tabindex: 0 }, line)),
        ),
      story.length > 0 && section("So far", storyList(story)),
    );
    refill(this.#view.toolbar, this.#tools(table));
    this.#view.show(game, scenery);
    this.#view.setMarks("offers", offerMarks(table));
    this.#view.setMarks("owners", ownerMarks(table));
    this.#view.setMarks("tokens", tokenMarks(table));
    this.#view.setMarks("tickets", ticketMarks(table, game));
    const { plot, overlay } = this.#view.scene;
    refill(overlay, plot && drawPieces(table, plot));
    this.#point([]);
    this.#view.showTooltip(null);
    const news = story.findLast((line) => line.startsWith(" "))?.trim() ?? "";
    this.#view.hint(news);
    this.#spoken.textContent = [news, table.decision?.question].join(" ");
    this.#panel.scrollTop = old?.step === table.step ? this.#panel.scrollTop : 0;
    if (table.waiting === "over" && old?.waiting && old.waiting !== "over") showSheet(table);
    this.#keepFocus();
  }

  forget() {
    this.#sitting = null;
    for (const part of [this.#tray, this.#prompt, this.#rest, this.#spoken]) refill(part);
    this.#view.setMarks("tickets", []);
  }

  /** @param {KeyboardEvent} event */
  onKey({ key }) {
    const sitting = this.#sitting;
    if (!sitting) return false;
    const { decision, stop } = sitting.table;
    if (key === "Escape" && decision?.canGoBack) this.command("back");
    else if (key === "Escape") this.#showPrompt(null);
    else if ((key === "[" || key === "]") && stop !== undefined) goTo(sitting, stop + (key === "]" ? 1 : -1));
    else return false;
    return true;
  }

  /** The button that was pressed is gone, so Tab would start again from the top of the page. */
  #keepFocus() {
    const active = document.activeElement;
    const onward = this.#prompt.querySelector("[data-onward]");
    if (document.querySelector("dialog[open]")) return;
    if (onward instanceof HTMLElement) onward.focus();
    else if (active === document.body || !active?.isConnected) this.#prompt.focus({ preventScroll: true });
  }

  /** @param {Remark | null} remark */
  #showPrompt(remark) {
    const sitting = this.#sitting;
    if (!sitting) return;
    const isReview = sitting.table.mode === "review";
    refill(
      this.#prompt,
      ...(isReview ? [...reviewControls(sitting), remarkBox(sitting, remark)] : prompt(sitting, remark)),
    );
    if (remark) this.#prompt.scrollIntoView({ block: "nearest" });
  }

  /** @param {Thing[]} things */
  #point(things) {
    this.#view.setMarks(
      "pointed",
      things.map((thing) => ({ ...thing, halo: LIT, width: 36 })),
    );
    this.#view.spotlight(things.length > 1 ? things : null);
  }

  /** @param {Thing | null} thing A route that is on offer is played at once, since the payment can still be taken back. */
  async #pick(thing) {
    const before = this.#sitting?.table.decision;
    if (thing && before?.canGoBack && before.phase === "pay" && !(await this.command("back"))) return;
    const sitting = this.#sitting;
    if (!sitting?.table.own || sitting.table.decision?.phase === "keep") return;
    if (!thing) return this.#showPrompt(null);
    const all = sitting.table.decision?.options ?? [];
    const options = all.filter(({ route, city }) => route === thing.route && city === thing.city);
    if (options.length === 1 && options[0].action !== "build") return sitting.play(options[0]);
    const place = await get(
      "play/place",
      thing.route === undefined ? { city: thing.city } : { route: thing.route },
    ).catch(toastError);
    if (place && sitting === this.#sitting) this.#showPrompt({ ...place, options });
  }

  /** @param {Table} table */
  #tools(table) {
    const { command } = this;
    const isLive = table.mode === "live";
    const save = async () => (await command("save")) && toast(`Saved as ${this.#sitting?.table.savedAs}`);
    const outdated = "The files have changed. This game keeps the rules that it began with.";
    return [
      h(
        "div",
        { class: "floating" },
        isLive &&
          button("Undo move", () => command("undo"), { icon: "undo", disabled: !table.canUndo, title: "Ctrl+Z" }),
        button("Scores", () => showSheet(table), { icon: "file" }),
        isLive &&
          button(table.savedAs ? "Saved" : "Save", save, { name: "Save", icon: table.savedAs ? "check" : "download" }),
        button(isLive ? "Save and leave" : "Close", () => command("leave"), { icon: "close" }),
      ),
      table.outdated && h("p", { class: "floating notice" }, outdated),
    ];
  }
}
