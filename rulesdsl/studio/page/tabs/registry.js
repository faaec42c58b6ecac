/** The tabs, in order. The server's own list is tabs/registry.py. */

import { boardTab } from "./board/tab.js";
import { playTab } from "./play/tab.js";
import { playtestTab } from "./playtest/tab.js";
import { printTab } from "./print/tab.js";
import { rulesTab } from "./rules/tab.js";
import { ticketsTab } from "./tickets/tab.js";

/** @type {import("../core/types.js").Tab[]} */
export const TABS = [boardTab, ticketsTab, rulesTab, playTab, playtestTab, printTab];
