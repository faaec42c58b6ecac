/** Clicks, drags and the wheel, on a board view. */

/** @import {BoardView, Drag, Grab} from "./view.js" */
/** @import {Thing} from "./marks.js" */

const LEAST_DRAG = 4; // pixels
const PARTS = /** @type {const} */ (["city", "label", "lane"]);

/** @param {BoardView} view */
export function attachPointer(view) {
  const { canvas, camera } = view;
  /** @type {{grab: Grab, x: number, y: number, hasMoved: boolean, drag: Drag | null} | null} */
  let press = null;

  /** @type {(target: unknown, event: MouseEvent) => Grab} */
  function grabOf(target, event) {
    const group = target instanceof Element ? target.closest("[data-index]") : null;
    const part = PARTS.find((each) => group?.classList.contains(each)) ?? "nothing";
    return { part, index: Number(group?.getAttribute("data-index")), point: camera.pointAt(event) };
  }

  /** @type {(grab: Grab) => Thing | null} */
  function thingOf({ part, index }) {
    if (part === "nothing" || !view.scene.plot) return null;
    return part === "lane" ? { route: index } : { city: view.scene.plot.spots[index].city };
  }

  function release() {
    const ended = press;
    press = null;
    view.isDragging = false;
    canvas.classList.remove("dragging");
    return ended;
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1 || press) return;
    const grab = grabOf(event.button ? null : event.target, event);
    press = { grab, x: event.clientX, y: event.clientY, hasMoved: false, drag: null };
    view.isDragging = true; // from the press on, so that what was pressed keeps its id
    canvas.setPointerCapture(event.pointerId);
    view.showTooltip(null);
    view.setCursor(null);
  });

  canvas.addEventListener("pointermove", (event) => {
    if (!press) {
      const grab = grabOf(event.target, event);
      view.showTooltip(thingOf(grab), event);
      view.onHover(thingOf(grab), grab.point);
      return;
    }
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.hasMoved) {
      if (Math.hypot(dx, dy) < LEAST_DRAG) return;
      press.hasMoved = true;
      press.drag = event.buttons === 1 ? view.onDrag(press.grab) : null;
      canvas.classList.add("dragging");
    }
    if (press.drag) press.drag.move(camera.pointAt(event));
    else camera.pan(dx, dy);
    [press.x, press.y] = [event.clientX, event.clientY];
  });

  canvas.addEventListener("pointerup", (event) => {
    const ended = release();
    if (ended?.drag) {
      const over = grabOf(document.elementFromPoint(event.clientX, event.clientY), event);
      ended.drag.drop(over.point, thingOf(over));
    } else if (ended && !ended.hasMoved && !event.button) {
      view.onPick(thingOf(ended.grab), ended.grab.point);
    }
    if (!ended?.drag) view.catchUp();
  });

  const cancel = () => {
    release()?.drag?.cancel();
    view.catchUp();
  };
  canvas.addEventListener("pointercancel", cancel);
  canvas.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !press) return;
    event.preventDefault();
    cancel();
  });
  canvas.addEventListener("pointerleave", () => view.showTooltip(null));
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1); // a pinch comes with Ctrl
      camera.zoomBy(Math.exp(-Math.max(-200, Math.min(200, pixels)) / 500), camera.pointAt(event));
      view.showTooltip(null);
    },
    { passive: false },
  );
}
