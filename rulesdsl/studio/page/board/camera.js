/** Which part of the page is in view. */

/** @import {Box, Point} from "../core/types.js" */

const MOST_ZOOM = 6;
const LEAST_ZOOM = 0.01;
const MARGIN = { left: 14, top: 56, right: 14, bottom: 44 }; // clear of the toolbar and the hint

export class Camera {
  zoom = 1;
  /** The point of the page at the middle of the window. */
  center = { x: 0, y: 0 };
  /** Until the designer pans or zooms, the view keeps fitting this as the window changes. */
  #fitted = /** @type {Box | null} */ (null);
  #window;
  #onChange;

  /**
   * @param {Element} window
   * @param {() => void} onChange
   */
  constructor(window, onChange) {
    this.#window = window;
    this.#onChange = onChange;
    this.size = { width: 0, height: 0 };
    new ResizeObserver(() => this.#measure() && (this.#fitted ? this.fit(this.#fitted) : onChange())).observe(window);
  }

  #measure() {
    const { clientWidth: width, clientHeight: height } = this.#window;
    if (width && height) this.size = { width, height };
    return width > 0 && height > 0;
  }

  get transform() {
    const { x, y } = this.center;
    return `translate(${this.size.width / 2} ${this.size.height / 2}) scale(${this.zoom}) translate(${-x} ${-y})`;
  }

  /** @type {(event: {clientX: number, clientY: number}) => Point} */
  pointAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#window.getBoundingClientRect();
    return {
      x: this.center.x + (clientX - left - width / 2) / this.zoom,
      y: this.center.y + (clientY - top - height / 2) / this.zoom,
    };
  }

  /** @type {(dx: number, dy: number) => void} In pixels. */
  pan(dx, dy) {
    this.#set({ x: this.center.x - dx / this.zoom, y: this.center.y - dy / this.zoom }, this.zoom);
  }

  /** @type {(factor: number, about?: Point) => void} */
  zoomBy(factor, about = this.center) {
    const zoom = Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, this.zoom * factor));
    const kept = this.zoom / zoom;
    this.#set({ x: about.x + (this.center.x - about.x) * kept, y: about.y + (this.center.y - about.y) * kept }, zoom);
  }

  /** @param {number} factor The page has grown by this much: nothing should seem to move. */
  rescale(factor) {
    this.#set({ x: this.center.x * factor, y: this.center.y * factor }, this.zoom / factor);
  }

  /** @type {(box: Box, mostZoom?: number) => void} */
  fit(box, mostZoom = 1.2) {
    this.#measure();
    const across = (this.size.width - MARGIN.left - MARGIN.right) / (box.right - box.left || 1);
    const down = (this.size.height - MARGIN.top - MARGIN.bottom) / (box.bottom - box.top || 1);
    const zoom = Math.max(LEAST_ZOOM, Math.min(across, down, mostZoom));
    const y = (box.top + box.bottom) / 2 - (MARGIN.top - MARGIN.bottom) / 2 / zoom;
    this.#set({ x: (box.left + box.right) / 2, y }, zoom);
    this.#fitted = box;
  }

  /** @type {(box: Box, leastZoom?: number) => void} Moves only if it must. */
  bringIntoView(box, leastZoom = 0) {
    const [across, down] = [(this.size.width / 2 - 20) / this.zoom, (this.size.height / 2 - 44) / this.zoom];
    const { x, y } = this.center;
    const isInView = box.left > x - across && box.right < x + across && box.top > y - down && box.bottom < y + down;
    if (isInView && this.zoom >= leastZoom) return;
    const room = { left: box.left - 40, top: box.top - 40, right: box.right + 40, bottom: box.bottom + 40 };
    this.fit(room, Math.max(this.zoom, leastZoom));
    this.#fitted = null;
  }

  /** @type {(center: Point, zoom: number) => void} */
  #set(center, zoom) {
    [this.center, this.zoom, this.#fitted] = [center, zoom, null];
    this.#onChange();
  }
}
