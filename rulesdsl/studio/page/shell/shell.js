/** The frame around every tab: the header, the open tab, the problems and the status line. */

import { iconButton } from "../core/controls.js";
import { h, isTextField, refill } from "../core/dom.js";
import { store, subscribe, travel } from "../core/store.js";
import { toasts } from "../core/toasts.js";
import { showKeys } from "./keys.js";
import { onReveal, openTab } from "./navigation.js";
import { overwrittenNotice, stoppedNotice, unreadableScreen } from "./notices.js";
import { startScreen } from "./start.js";
import { buildStatus } from "./status.js";

/** @import {State, Tab, TabPage} from "../core/types.js" */

/** @param {Tab[]} tabs */
export function buildShell(tabs) {
  /** @type {Map<Tab, TabPage>} */
  const pages = new Map();
  /** @type {TabPage | null} */
  let open = null;
  /** @type {State | null} */
  let shown = null;
  const title = h("h1", {});
  const links = tabs.map((tab) => h("a", { href: `#${tab.id}` }, tab.title));
  const undo = iconButton("undo", "Undo", () => travel("undo"));
  const redo = iconButton("redo", "Redo", () => travel("redo"));
  const nav = h("nav", { "aria-label": "Tabs" }, links);
  const notices = h("div", {});
  const main = h("main", {});
  const status = buildStatus();
  const header = h(
    "header",
    { class: "top" },
    h("div", { class: "brand" }, h("img", { src: "icon.svg", alt: "" }), title),
    nav,
    h("div", { class: "row end" }, undo, redo, iconButton("help", "Keys", showKeys)),
  );
  const stopped = stoppedNotice();
  document.body.append(header, notices, main, status.element, stopped.element, toasts);

  const currentTab = () => tabs.find((tab) => `#${tab.id}` === location.hash) ?? tabs[0];

  function render() {
    const { state } = store;
    stopped.update();
    status.update();
    if (!state) return;
    const tab = currentTab();
    if (state.game && !pages.has(tab)) pages.set(tab, tab.create());
    const page = (state.game && pages.get(tab)) || null;
    if (page !== open) open?.hide?.();
    if (page && page !== open) main.replaceChildren(page.element);
    if (state !== shown) {
      if (!page && state.exists) refill(main, unreadableScreen(state));
      else if (!page && shown?.exists !== false) refill(main, startScreen(state));
      refill(notices, overwrittenNotice(state));
      describe(state);
    }
    [open, shown] = [page, state];
    links.forEach((link, place) => link.setAttribute("aria-current", tabs[place] === tab ? "page" : "false"));
    if (state.game) page?.update(state, state.game);
  }

  /** @param {State} state */
  function describe(state) {
    title.textContent = state.game?.name ?? state.folder;
    document.title = `${title.textContent} · rulesdsl studio`;
    nav.hidden = !state.game;
    [undo.disabled, redo.disabled] = [!state.undo, !state.redo];
    undo.title = `Undo ${state.undo ?? ""} (Ctrl+Z)`;
    redo.title = `Redo ${state.redo ?? ""} (Ctrl+Shift+Z)`;
  }

  /** @param {KeyboardEvent} event */
  function useKey(event) {
    const { target } = event;
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return false;
    const key = event.key.toLowerCase();
    if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
      if (isTextField(target) && (target.value !== target.defaultValue || target instanceof HTMLTextAreaElement)) {
        return false;
      }
      travel(key === "y" || event.shiftKey ? "redo" : "undo");
      return true;
    }
    if (isTextField(target) || target instanceof HTMLSelectElement) return false;
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    if (key === "?") showKeys();
    return key === "?" || Boolean(open?.onKey?.(event));
  }

  onReveal((key) => {
    const sort = key.split(":")[0];
    const tab = [currentTab(), ...tabs].find((each) => each.shows?.includes(sort));
    if (!tab) return false;
    openTab(tab.id);
    store.selection = key;
    render();
    open?.reveal?.(key);
    return true;
  });
  subscribe(render);
  addEventListener("hashchange", render);
  addEventListener("keydown", (event) => useKey(event) && event.preventDefault());
}
