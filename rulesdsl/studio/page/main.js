import { startWatching } from "./core/store.js";
import { buildShell } from "./shell/shell.js";
import { TABS } from "./tabs/registry.js";

buildShell(TABS);
startWatching();
