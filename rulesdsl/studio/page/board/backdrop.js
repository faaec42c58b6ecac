/** What lies behind the routes: coasts, or the designer's own picture. */

import { addressOf } from "../core/api.js";
import { svg } from "../core/dom.js";
import { rectOf } from "./drawing.js";

/** @import {Picture, Scenery} from "../core/types.js" */

export class Backdrop {
  #coasts = svg("g", { class: "coasts" });
  #image = svg("image", { class: "picture", preserveAspectRatio: "none" });
  /** @type {Scenery | null} */
  #scenery = null;
  element = svg("g", {}, this.#coasts, this.#image);

  /** @type {(scenery: Scenery | null, picture: Picture | null, scale: number) => void} */
  show(scenery, picture, scale) {
    const drawn = picture || !scenery?.coasts.length ? null : scenery;
    if (drawn !== this.#scenery) {
      const shores = drawn?.coasts.map(({ land, path }) => svg("path", { class: land ? "land" : "water", d: path }));
      this.#coasts.replaceChildren(
        ...(drawn ? [svg("rect", { class: "water", ...rectOf(drawn.sea) })] : []),
        ...(shores ?? []),
      );
      this.#scenery = drawn;
    }
    this.#coasts.setAttribute("transform", `scale(${scale / (drawn?.scale ?? scale)})`);
    this.placePicture(picture, scale);
  }

  /** @type {(picture: Picture | null, scale: number) => void} */
  placePicture(picture, scale) {
    this.#image.style.display = picture ? "" : "none";
    if (!picture) return;
    const address = addressOf("picture", { stamp: picture.stamp });
    if (this.#image.getAttribute("href") !== address) this.#image.setAttribute("href", address);
    const box = { x: picture.left, y: picture.top, width: picture.width, height: picture.height };
    for (const [name, value] of Object.entries(box)) this.#image.setAttribute(name, String(value * scale));
  }
}
