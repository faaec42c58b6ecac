/** The Board tab: the map, its tools, and a panel for whatever is selected. */

import { LIT, SELECTED } from "../../board/marks.js";
import { BoardView } from "../../board/view.js";
import { h, refill } from "../../core/dom.js";
import { select, store } from "../../core/store.js";
import { altered, Suggestion } from "../editing/suggestion.js";
import { changeEntry, lanesOf, problemMarks, removeEntry, thingsOf } from "../editing/things.js";
import { cityForm } from "./city-form.js";
import { cityTool } from "./city-tool.js";
import { figuresPanel } from "./figures.js";
import { overview } from "./overview.js";
import { pictureTool } from "./picture-tool.js";
import { routeForm } from "./route-form.js";
import { routeTool } from "./route-tool.js";
import { selectTool } from "./select-tool.js";
import { buildToolbar } from "./toolbar.js";

/** @import {Game, Point, Tab, TabPage} from "../../core/types.js" */
/** @import {Thing} from "../../board/marks.js" */

/**
 * @typedef {object} Tool
 * @property {string} title
 * @property {import("../../core/icons.js").IconName} icon
 * @property {string} [key]
 * @property {(game: Game) => string} hint
 * @property {(game: Game, thing: Thing | null, point: Point) => void} [pick]
 * @property {(game: Game, thing: Thing | null, point: Point) => void} [hover]
 * @property {(game: Game, grab: import("../../board/view.js").Grab) => import("../../board/view.js").Drag | null} [drag]
 * @property {(game: Game, dx: number, dy: number) => boolean} [nudge]
 * @property {() => boolean} [cancel] True if something was half done.
 * @property {(game: Game) => import("../../core/dom.js").Child} [options] Beside the tools.
 * @property {(game: Game) => HTMLElement} [panel] In the place of the selection's form.
 */

/** @type {Tab} */
export const boardTab = { id: "board", title: "Board", shows: ["city", "route"], create };

/** @returns {TabPage} */
function create() {
  const view = new BoardView();
  const suggestion = new Suggestion(update);
  const selecting = selectTool(view);
  const tools = [selecting, cityTool(view, selecting), routeTool(view, selecting, update), pictureTool(view)];
  let tool = selecting;
  const toolbar = buildToolbar(view, tools, choose);
  const details = h("div", { class: "details" });
  const figures = h("div", { class: "figures" });
  const element = h(
    "div",
    { class: "workbench" },
    view.element,
    h("aside", { class: "panel split" }, details, figures),
  );
  /** @type {unknown[]} */
  let shown = [];

  const editable = () => (suggestion.isOpen ? null : view.game);
  view.onPick = (thing, point) => withGame((game) => tool.pick?.(game, thing, point));
  view.onHover = (thing, point) => withGame((game) => tool.hover?.(game, thing, point));
  view.onDrag = (grab) => withGame((game) => tool.drag?.(game, grab)) ?? null;
  view.onNudge = (dx, dy) => withGame((game) => tool.nudge?.(game, dx, dy)) ?? false;

  /** @type {<Result>(act: (game: Game) => Result) => Result | undefined} */
  function withGame(act) {
    const game = editable();
    return game ? act(game) : undefined;
  }

  /** @param {Tool} chosen */
  function choose(chosen) {
    tool.cancel?.();
    tool = chosen;
    update();
    view.canvas.focus({ preventScroll: true });
  }

  function update() {
    const { state, selection } = store;
    const game = state?.game;
    if (!state || !game) return;
    const proposed = suggestion.game;
    const scenery = (proposed && suggestion.answer?.scenery) || store.scenery;
    view.show(proposed ?? game, proposed ? scenery : undefined);
    view.element.dataset.tool = suggestion.isOpen ? "" : tool.title;
    view.hint(
      suggestion.isOpen ? proposed && "This is a preview. Take it or leave it, on the right." : tool.hint(game),
    );
    toolbar.update(game, suggestion.isOpen ? null : tool);
    const tight = store.scenery?.tight ?? [];
    const selected = proposed ? [] : thingsOf(game, selection);
    view.setMarks("changes", proposed ? changeMarks(game, proposed) : []);
    view.setMarks(
      "selection",
      selected.map((thing) => ({ ...thing, halo: SELECTED })),
    );
    view.setMarks("tight", proposed ? [] : tight.flatMap(({ thing, message }) => tightMark(game, thing, message)));
    view.setMarks("problems", proposed ? [] : problemMarks(game, state.problems));
    refill(figures, figuresPanel(proposed ?? game, scenery?.figures ?? null));

    // Redrawing the panel would swallow a click that has begun there, or close an open list.
    const now = [selection, state, tool, suggestion.isOpen, suggestion.answer, JSON.stringify(tight)];
    if (now.every((part, at) => part === shown[at])) return;
    if (selection !== shown[0]) details.scrollTop = 0;
    shown = now;
    const city = game.cities.find(({ key }) => key === selection);
    const lanes = lanesOf(game, selection);
    if (suggestion.isOpen) refill(details, suggestion.panel());
    else if (tool.panel) refill(details, tool.panel(game));
    else if (city) refill(details, cityForm(game, city));
    else refill(details, lanes.length ? routeForm(game, lanes) : overview(state, game, suggestion));
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key }) {
    const game = editable();
    const { selection } = store;
    const wanted = tools.find((each) => each.key === key.toUpperCase());
    if (key === "Escape") escape();
    else if (!game) return false;
    else if (wanted) choose(wanted);
    else if (key === "/") toolbar.find();
    else if (!selection || !thingsOf(game, selection).length) return false;
    else if (key === "Delete" || key === "Backspace") removeEntry(game, selection);
    else if (key === "F2") /** @type {HTMLInputElement | null} */ (details.querySelector("[name=name]"))?.select();
    else if (/^[1-9]$/.test(key) && selection.startsWith("route")) changeEntry(selection, { length: Number(key) });
    else return false;
    return true;
  }

  function escape() {
    if (suggestion.isOpen) suggestion.leave();
    else if (tool.cancel?.()) update();
    else if (tool !== selecting) choose(selecting);
    else select(null);
  }

  /** @param {string} key */
  function reveal(key) {
    if (suggestion.isOpen) suggestion.leave();
    if (tool.panel) choose(selecting);
    withGame((game) => view.reveal(thingsOf(game, key)));
  }

  if (!store.state?.game?.cities.length) tool = tools[1];
  // A bare list of towns has nothing to show until they are found.
  const { cities = [], routes = [] } = store.state?.game ?? {};
  if (cities.length && !routes.length && !cities.some(({ placed }) => placed)) suggestion.ask("places");

  return { element, update, onKey, reveal, hide: () => tool.cancel?.() };
}

/** @type {(game: Game, key: string | null, title: string) => import("../../board/marks.js").Mark[]} */
const tightMark = (game, key, title) =>
  thingsOf(game, key)
    .slice(0, 1)
    .map((thing) => ({ ...thing, badge: "tight", title }));

/** @type {(game: Game, proposed: Game) => import("../../board/marks.js").Mark[]} Nothing is marked if all is new. */
function changeMarks(game, proposed) {
  const cities = altered(game.cities, proposed.cities, ({ lat, lon, tags }) => [lat, lon, tags]);
  const routes = altered(game.routes, proposed.routes, ({ color, length, kind }) => [color, length, kind]);
  const things = [
    ...(cities.length < proposed.cities.length ? cities : []).map(({ id }) => ({ city: id })),
    ...(routes.length < proposed.routes.length ? routes : []).map(({ id }) => ({ route: id })),
  ];
  return things.map((thing) => ({ ...thing, halo: LIT, title: "Suggested" }));
}
