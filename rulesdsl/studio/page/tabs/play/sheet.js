/** The score sheet, by clause. */

import { openDialog } from "../../core/dialogs.js";
import { h } from "../../core/dom.js";
import { seatBadge } from "./seats.js";

/** @param {import("./types.js").Table} table */
export function showSheet({ sheet, seats }) {
  const { rows, sentences, outcome, winners, holdings } = sheet;
  const headings = seats.map((seat, place) =>
    h("th", { class: "number" }, seatBadge(place), ` ${seat.name}`, winners.includes(place) && " ★"),
  );
  const body = rows.map(([clause, ...points], place) =>
    h(
      "tr",
      {},
      h("td", {}, h("b", {}, clause), place < rows.length - 1 && h("small", {}, sentences[clause])),
      points.map((each) => h("td", { class: "number" }, each)),
    ),
  );
  const held = holdings.map((lines, place) =>
    h(
      "div",
      {},
      h("b", {}, seatBadge(place), ` ${seats[place].name}`),
      lines.map((line) => h("p", {}, line)),
    ),
  );
  const caveat = "What scores at the end is not counted yet, and rivals’ points are not split by clause until then.";
  openDialog(
    outcome ?? "Scores so far",
    [
      !outcome && h("p", { class: "muted" }, caveat),
      h(
        "table",
        { class: "score-sheet" },
        h("thead", {}, h("tr", {}, h("th", {}, "Clause"), headings)),
        h("tbody", {}, body),
      ),
      h("div", { class: "holdings" }, held),
    ],
    undefined,
    { wide: true },
  );
}
