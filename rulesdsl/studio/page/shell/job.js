/** Starts, watches and stops long work on the server. It goes on while another tab is open. */

import { get, post } from "../core/api.js";
import { button } from "../core/controls.js";
import { h, refill } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { sentence } from "../core/text.js";
import { toastError } from "../core/toasts.js";

/** @typedef {{status: "idle" | "running" | "stopped" | "failed", share: number, doing: string, finished: number, outdated: boolean}} JobStatus */

const POLL_MS = 300;

export class JobControl {
  #timer = 0;
  #isRunning = false;
  #bar = h("progress", { max: 1, "aria-label": "Progress" });
  #doing = h("span", { class: "muted" });
  #meter = h("div", { class: "grow", hidden: true }, this.#doing, this.#bar);
  #outcome = h("div", { role: "status" });

  /**
   * @param {string} path Under api/.
   * @param {string} verb On the button that starts it.
   * @param {() => object | null} fields For the request. Null if the form is not valid.
   * @param {(status: JobStatus & Record<string, any>) => unknown} onStatus
   */
  constructor(path, verb, fields, onStatus) {
    this.path = path;
    this.verb = verb;
    this.onStatus = onStatus;
    const press = () => {
      const body = this.#isRunning ? {} : fields();
      if (body)
        post(`${path}/${this.#isRunning ? "stop" : "start"}`, body).then((status) => this.#show(status), toastError);
    };
    this.button = button(verb, press, { class: "primary grow", icon: "play" });
    this.element = h("div", { class: "job" }, h("div", { class: "row" }, this.#meter, this.button), this.#outcome);
  }

  refresh() {
    clearTimeout(this.#timer);
    get(this.path).then(
      (status) => this.#show(status),
      () => this.#isRunning && (this.#timer = setTimeout(() => this.refresh(), POLL_MS * 5)),
    );
  }

  /** @param {JobStatus} job */
  #show(job) {
    const isRunning = job.status === "running";
    if (isRunning !== this.#isRunning) {
      refill(this.button, icon(isRunning ? "stop" : "play"), isRunning ? "Stop" : this.verb);
      this.button.className = isRunning ? "" : "primary grow";
    }
    this.#isRunning = isRunning;
    this.#meter.hidden = !isRunning;
    this.#bar.value = job.share;
    this.#doing.textContent = `${job.doing}…`;
    refill(
      this.#outcome,
      job.status === "stopped" && h("p", { class: "muted" }, "Stopped. Nothing was written."),
      job.status === "failed" && h("p", { class: "problem error" }, icon("error"), sentence(job.doing)),
    );
    clearTimeout(this.#timer);
    if (isRunning) this.#timer = setTimeout(() => this.refresh(), POLL_MS);
    this.onStatus(job);
  }
}
