/** The designer's own picture, behind the board. */

import { button, field, section } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { edit, store } from "../../core/store.js";
import { toastError } from "../../core/toasts.js";

/** @import {Game, Picture} from "../../core/types.js" */

const MOST_MEGABYTES = 11;
const NUDGE_PIXELS = 8;

/** @type {(view: import("../../board/view.js").BoardView) => import("./tab.js").Tool} */
export function pictureTool(view) {
  /** @type {(game: Game, picture: Picture) => void} */
  const preview = (game, picture) => view.scene.backdrop.placePicture(picture, game.map.scale);
  /** @param {Picture} picture */
  const save = (picture) => edit("place-picture", picture);

  /** @type {(game: Game, picture: Picture, dx: number, dy: number) => Picture} */
  const moved = ({ map }, picture, dx, dy) => ({
    ...picture,
    left: picture.left + dx / map.scale,
    top: picture.top + dy / map.scale,
  });

  /** @type {(game: Game, picture: Picture) => HTMLElement} */
  function sizer(game, picture) {
    const resized = () => {
      const [width, height] = [picture.width, picture.height].map((side) => side * 2 ** (Number(slider.value) / 100));
      const [left, top] = [picture.left + (picture.width - width) / 2, picture.top + (picture.height - height) / 2];
      return { ...picture, left, top, width, height };
    };
    const listeners = { oninput: () => preview(game, resized()), onchange: () => save(resized()) };
    const slider = h("input", { type: "range", name: "size", min: -100, max: 100, value: "0", ...listeners });
    return field("Smaller or larger", slider);
  }

  return {
    title: "Picture",
    icon: "picture",
    hint: () => (store.state?.picture ? "Drag the picture into place. Esc ends." : "Choose a picture, on the right."),
    drag(game, { point: from }) {
      const picture = store.state?.picture;
      if (!picture) return null;
      /** @param {import("../../core/types.js").Point} point */
      const at = (point) => moved(game, picture, point.x - from.x, point.y - from.y);
      return {
        move: (point) => preview(game, at(point)),
        drop: (point) => save(at(point)),
        cancel: () => preview(game, picture),
      };
    },
    nudge(game, dx, dy) {
      const picture = store.state?.picture;
      const step = NUDGE_PIXELS / view.camera.zoom;
      if (picture && !store.saving) save(moved(game, picture, dx * step, dy * step));
      return Boolean(picture);
    },
    panel(game) {
      const picture = store.state?.picture;
      const onchange = () => chooser.files?.length && addPicture(game, chooser.files[0]).catch(toastError);
      const chooser = h("input", { type: "file", accept: "image/png,image/jpeg", hidden: true, onchange });
      const about = "A sketch or a map to draw over, as PNG or JPEG. A copy goes in the game’s folder.";
      return section(
        "Your own picture",
        h("p", { class: "muted" }, picture ? `It is kept as ${picture.file}, in the game’s folder.` : about),
        picture && sizer(game, picture),
        h(
          "div",
          { class: "row" },
          button(picture ? "Choose another…" : "Choose a picture…", () => chooser.click(), {
            class: !picture && "primary",
          }),
          picture && button("Remove", () => edit("remove-picture"), { class: "danger" }),
          chooser,
        ),
      );
    },
  };
}

/** @type {(game: Game, file: File) => Promise<unknown>} It starts just large enough to cover the board. */
async function addPicture({ map: { frame, scale } }, file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Error(`that picture is over ${MOST_MEGABYTES} MB. Save a smaller one`);
  const image = await createImageBitmap(file).catch(() => {
    throw new Error("that is not a PNG or JPEG picture. Save it as one of those");
  });
  const growth = Math.max((frame.right - frame.left) / image.width, (frame.bottom - frame.top) / image.height) / scale;
  const [width, height] = [image.width * growth, image.height * growth];
  const left = (frame.left + frame.right) / 2 / scale - width / 2;
  const top = (frame.top + frame.bottom) / 2 / scale - height / 2;
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  return edit("add-picture", { base64: String(reader.result).split(",")[1], left, top, width, height });
}
