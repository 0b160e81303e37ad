// The bar at the top: who and where the pupil is, the countdown, and the points.

import { button, byId, make, present, svg, unseen } from "./dom.js";
import { formatted, otherLanguage, words } from "./words.js";

/** @import { PupilView } from "./protocol.js" */

const hurrySeconds = 5;
const warningSeconds = 10;
const lastCallMillis = 400;
const longestInSeconds = 99;

export class Bar {
  /** @param {{ lastCall(): void, say(text: string): void, switchLanguage(): void }} page */
  constructor(page) {
    this.page = page;
    this.timer = 0;
  }

  /**
   * @param {PupilView | undefined} view
   * @param {number} arrivedAt When the view came, by performance.now().
   */
  show(view, arrivedAt) {
    clearInterval(this.timer);
    const playing = view?.round !== undefined;
    const place = playing && make("strong", "", words().numberOf(view.number, view.total));
    const who = view && make("p", "who", place, make("span", playing ? "caption" : "name", view.name));
    const ring = view?.phase === "asked" && view.limit !== undefined && this.ring(view, arrivedAt);
    byId("bar").replaceChildren(...present([who, ring, playing ? this.points(view) : this.languageButton()]));
  }

  /** @private @param {PupilView} view */
  points({ points }) {
    const count = formatted(points ?? 0);
    const seen = make("span", { "aria-hidden": "true" }, count);
    return points !== undefined && make("p", "end pill", seen, unseen(words().points(count)));
  }

  /** @private */
  languageButton() {
    const element = button("end button quiet", () => this.page.switchLanguage(), words().otherLanguage);
    element.lang = otherLanguage();
    return element;
  }

  /** @private @param {PupilView} view @param {number} arrivedAt */
  ring({ left = 0, limit = 1, paused }, arrivedAt) {
    const circle = () => svg("circle", { cx: 26, cy: 26, r: 23, pathLength: 100 });
    const digits = make("span", { "aria-hidden": "true" });
    const drawing = svg("svg", { viewBox: "0 0 52 52", "aria-hidden": "true" }, circle(), circle());
    const ring = make("div", { role: "timer" }, drawing, digits);
    const timeLeft = () => Math.max(0, paused ? left : left - (performance.now() - arrivedAt));
    let shown = timeLeft();
    const tick = () => {
      const before = shown;
      shown = timeLeft();
      const seconds = Math.ceil(shown / 1000);
      const long = seconds > longestInSeconds;
      digits.textContent = long ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : `${seconds}`;
      ring.className = `ring${long ? " long" : ""}${seconds <= hurrySeconds ? " wrong" : ""}`;
      ring.setAttribute("aria-label", words().secondsLeft(seconds));
      ring.style.setProperty("--gone", String(100 - Math.min(100, (100 * shown) / limit)));
      if (before > lastCallMillis && shown <= lastCallMillis) {
        this.page.lastCall();
      } else if (before > warningSeconds * 1000 && seconds <= warningSeconds) {
        this.page.say(words().secondsLeft(seconds));
      }
    };
    this.timer = setInterval(tick, 200);
    tick();
    return ring;
  }
}
