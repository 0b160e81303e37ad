// The screens between questions: waiting, and the end with the pupil's mistakes.

import { dots, hue, icon, make, mayMove } from "./dom.js";
import { reviewOf } from "./question.js";
import { formatted, words } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { PupilView, Refusal, View } from "./protocol.js" */

/**
 * @typedef {object} Screen
 * @property {Child[]} nodes
 * @property {HTMLElement | null} [focus] Or else its heading.
 * @property {string} [announcement] For a screen reader, which says only what has the focus.
 * @property {(view: View) => void} [update] Takes each view, for what may change while the screen stays.
 * @property {(reason: Refusal) => void} [refused]
 * @property {() => void} [lastCall] The time is about to run out.
 */

const podiumSize = 3;

/** @param {string} heading @param {string} detail @param {Child[]} more @returns {Screen} */
export function message(heading, detail, ...more) {
  const logo = make("img", { class: "logo", src: "/logo.svg", alt: "" });
  return {
    nodes: [make("div", "centred", logo, make("h1", "", heading), detail && make("p", "muted", detail), ...more)],
  };
}

/** @param {string} name @param {Child} [face] */
function avatar(name, face) {
  const letters = [...name];
  const sum = letters.reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  return make("div", { class: `avatar ${hue(sum)}`, "aria-hidden": "true" }, face ?? letters[0].toUpperCase());
}

/** @param {PupilView} view */
function teamOf(view) {
  return view.team !== undefined && make("p", `pill team team-${view.team}`, words().team(view.team + 1));
}

/** @param {PupilView} view @returns {Screen} */
export function waitingScreen(view) {
  const heading = make("h1", "", words().welcome(view.name));
  const detail = make("p", "muted", words().waitForQuestion);
  return { nodes: [make("div", "centred", avatar(view.name), heading, teamOf(view), detail, dots())] };
}

/** @param {PupilView} view @returns {Screen} */
export function pausedScreen(view) {
  const heading = make("h1", "", words().paused);
  return {
    nodes: [
      make("div", "centred", avatar(view.name, icon("pause")), heading, make("p", "muted", words().clockStopped)),
    ],
  };
}

function confetti() {
  const pieces = Array.from({ length: 40 }, (_, index) => {
    const piece = make("i", hue(index));
    piece.style.setProperty("--from", `${Math.random() * 100}%`);
    piece.style.setProperty("--drift", `${Math.random() * 120 - 60}px`);
    piece.style.setProperty("--time", `${1.6 + Math.random() * 1.4}s`);
    piece.style.setProperty("--delay", `${Math.random()}s`);
    return piece;
  });
  return make("div", "confetti", ...pieces);
}

/** @param {PupilView} view */
function figuresOf(view) {
  const { figures } = words();
  const outOf = view.topMark !== undefined && make("small", "", `/${formatted(view.topMark)}`);
  /** @param {string} name @param {number | undefined} figure @param {Child} [suffix] */
  const card = (name, figure, suffix) =>
    figure !== undefined && make("div", "card", make("dt", "caption", name), make("dd", "", formatted(figure), suffix));
  const cards = [
    card(figures.mark, view.mark, outOf),
    card(figures.right, view.right),
    !view.test && card(figures.points, view.points),
  ];
  return make("dl", "figures", ...cards);
}

/** @param {PupilView} view @returns {Screen} */
export function endScreen(view) {
  if (!view.mistakes) {
    return message(words().finished, words().resultsLater, dots());
  }
  const flawless = view.mistakes.length === 0 && Boolean(view.right);
  const onPodium = view.rank !== undefined && view.rank <= podiumSize;
  const summary = make(
    "div",
    view.mistakes.length > 0 ? "centred ending" : "centred",
    avatar(view.name, view.rank === undefined ? icon("right") : String(view.rank)),
    make("h1", "", words().finished),
    view.rank !== undefined && make("p", "pill", `${words().figures.rank} ${view.rank}`),
    teamOf(view),
    figuresOf(view),
    flawless && make("p", "pill right", icon("right"), words().flawless),
  );
  return {
    nodes: [
      summary,
      view.mistakes.length > 0 && make("h2", "", words().review),
      ...view.mistakes.map(reviewOf),
      (flawless || onPodium) && mayMove() && confetti(),
    ],
  };
}
