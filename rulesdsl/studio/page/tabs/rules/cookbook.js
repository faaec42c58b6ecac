/** The cookbook's recipes, to pick from. */

import { get } from "../../core/api.js";
import { openDialog } from "../../core/dialogs.js";
import { h, refill } from "../../core/dom.js";
import { edit } from "../../core/store.js";
import { withCode } from "../../core/text.js";
import { toast, toastError } from "../../core/toasts.js";

/** @import {Recipe} from "./types.js" */

export async function openCookbook() {
  /** @type {Recipe[] | undefined} */
  const recipes = await get("rules/recipes").catch(toastError);
  if (!recipes) return;
  const page = h("div", { class: "recipe stack" });
  const topics = [...new Set(recipes.map(({ topic }) => topic))];
  const chosen = () => recipes.find(({ title }) => title === list.value) ?? recipes[0];
  const list = h(
    "select",
    {
      size: 20,
      "aria-label": "Recipes",
      value: recipes[0].title,
      onchange: () => refill(page, ...described(chosen())),
    },
    topics.map((label) =>
      h(
        "optgroup",
        { label },
        recipes.filter(({ topic }) => topic === label).map(({ title }) => h("option", {}, title)),
      ),
    ),
  );
  refill(page, ...described(recipes[0]));
  const add = async () => {
    const answer = await edit("add-recipe", { title: chosen().title });
    if (answer) toast(`Added: ${chosen().title}`);
    return answer;
  };
  const body = h("div", { class: "cookbook" }, list, page);
  openDialog("Cookbook", body, [{ label: "Close" }, { label: "Add to my game", look: "primary", run: add }], {
    wide: true,
  });
}

/** @param {Recipe} recipe */
const described = ({ title, about, files, replaces, needsBoard }) => [
  h("h2", {}, title),
  about && h("p", {}, withCode(about)),
  replaces.length > 0 && h("p", { class: "problem" }, `It replaces your game’s ${replaces.join(", ")}.`),
  Object.entries(files).map(([kind, text]) => [
    h("h3", {}, needsBoard.includes(kind) ? `Not added: do the like on your own ${kind}` : `${kind}.yaml`),
    h("pre", { class: needsBoard.includes(kind) && "muted" }, text.replace(/^extends:.*\n/m, "") || "# nothing"),
  ]),
];
