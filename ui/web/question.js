// A question's screens: asked, answered, revealed, and once more among the mistakes at the end.

import { shownAnswer } from "./answers.js";
import { controlsFor } from "./controls.js";
import { badge, button, dots, icon, make } from "./dom.js";
import { contentOf, isLengthy, picture, rich, spoken } from "./text.js";
import { formatted, words } from "./words.js";

/** @import { Child, IconName } from "./dom.js" */
/** @import { Answered, FromPage, PupilView, Question, Reply } from "./protocol.js" */
/** @import { Screen } from "./screens.js" */
/** @import { GapMaker } from "./text.js" */
/** @typedef {PupilView & { question: Question, round: number }} QuestionView */

const shortestStreak = 2;

/** @param {Answered} answered */
function passageOf({ question, number }) {
  const name = `${words().passage} ${number}`;
  const attributes = { class: "card stack passage", "aria-label": name, tabindex: 0 };
  return question.passage && make("section", attributes, ...contentOf(question.passage, words().picture));
}

/** @param {Question} question @param {"h1" | "h2" | "p"} tag @param {GapMaker} [gap] @param {string} [hint] */
function stemOf(question, tag, gap, hint) {
  const look = question.kind === "gaps" ? " gapped" : isLengthy(question.text) ? " lengthy" : "";
  return make(
    "div",
    "card stack stem",
    make(tag, `question${look}`, rich(question.text, gap)),
    question.picture && picture(question.picture, question.alt || words().picture),
    hint && make("p", "caption", hint),
  );
}

/** @param {QuestionView} view @param {(message: FromPage) => void} ask @returns {Screen} */
export function askedScreen(view, ask) {
  const { question, round } = view;
  const fault = make("p", { id: "fault", class: "fault", role: "alert" });
  const controls = controlsFor(question, send);
  let warnedOf = "";

  /** @param {Reply} [given] */
  function send(given) {
    const reply = given ?? controls.draft?.();
    if (reply === undefined) {
      fault.textContent = words().answerFirst;
    } else if (controls.whole?.() === false && warnedOf !== JSON.stringify(reply)) {
      warnedOf = JSON.stringify(reply);
      fault.textContent = words().unfinished;
    } else {
      fault.textContent = "";
      ask({ type: "answer", round, reply });
    }
  }

  const stem = stemOf(question, "h1", controls.gap, controls.hint);
  stem.classList.toggle("roomy", !controls.draft);
  const sender = controls.draft && !controls.sendsItself && button("button primary", () => send(), words().send);
  const skipper = view.ownPace && button("button quiet", () => ask({ type: "pass", round }), words().skip);
  const body = sender ? [...controls.body, make("div", "foot", fault, sender)] : [...controls.body, fault];
  const box = [stem, ...controls.body]
    .map((part) => part instanceof Element && part.querySelector("input"))
    .find(Boolean);
  // The keyboard would cover a passage or a picture before it had been seen.
  const typesAtOnce = !question.passage && !question.picture && !isLengthy(question.text);
  return {
    nodes: [passageOf(view), stem, ...body, skipper],
    focus: (typesAtOnce && box) || undefined,
    announcement: typesAtOnce && box ? spoken(question.text) : undefined,
    refused(reason) {
      fault.textContent = words().refusals[reason];
    },
    // What was half done is worth more than nothing.
    lastCall() {
      const reply = controls.draft?.();
      if (reply !== undefined) {
        ask({ type: "answer", round, reply });
      }
    },
  };
}

/** @param {QuestionView} view @param {(message: FromPage) => void} ask */
function nextButton(view, ask) {
  return button("button primary", () => ask({ type: "next", round: view.round }), words().next, icon("next"));
}

/**
 * Answered or out of time, and not revealed.
 * @param {QuestionView} view @param {boolean} sending @param {(message: FromPage) => void} ask @returns {Screen}
 */
export function closedScreen(view, sending, ask) {
  const shown = shownAnswer(view);
  const answered = view.reply !== undefined;
  const stored = view.unsaved ? words().received : words().stored;
  const state = sending ? words().sending : answered ? stored : words().unanswered;
  const next = view.ownPace && !sending && nextButton(view, ask);
  const status = make("p", "waiting", sending ? dots() : icon(answered ? "right" : "clock"), state);
  return {
    nodes: [passageOf(view), stemOf(view.question, "h1", shown.gap), ...shown.body, make("div", "foot", status, next)],
    focus: next || Object.assign(status, { tabIndex: -1 }),
    announcement: next ? state : undefined,
  };
}

/** @param {Answered & { void?: boolean }} answered @returns {[tone: string, icon: IconName, text: string]} */
function verdictOf({ reply, judgement, void: isVoid }) {
  if (isVoid) {
    return ["neutral", "dash", words().void];
  }
  if (reply === undefined || !judgement) {
    return ["partly", "clock", words().unanswered];
  }
  if (judgement.verdict === "right") {
    return ["right", "right", words().right];
  }
  if (judgement.credit > 0) {
    return ["partly", "partly", words().partly];
  }
  return ["wrong", "wrong", judgement.near ? words().nearly : words().wrong];
}

/** @param {Answered} answered @param {"h2" | "p"} tag @returns {Child[]} */
function revealOf(answered, tag) {
  const shown = shownAnswer(answered);
  const explanation = answered.solution?.explanation;
  return [
    stemOf(answered.question, tag, shown.gap),
    ...shown.body,
    explanation &&
      make(
        "div",
        "card stack explanation",
        make("p", "caption", words().explanation),
        make("p", "", rich(explanation)),
      ),
  ];
}

/** @param {QuestionView} view @param {(message: FromPage) => void} ask @returns {Screen} */
export function revealedScreen(view, ask) {
  const [tone, sign, text] = verdictOf(view);
  const streak = tone === "right" && (view.streak ?? 0) >= shortestStreak && words().streak(view.streak ?? 0);
  const news = [view.gained && `+${words().points(formatted(view.gained))}`, streak].filter(Boolean).join(" · ");
  const rank = view.rank !== undefined && words().rank(view.rank);
  const lines = make("div", "", make("h1", "", text), news && make("p", "", news), rank && make("p", "", rank));
  const next = view.ownPace && nextButton(view, ask);
  return {
    nodes: [
      make("div", `verdict ${tone}`, badge(icon(sign)), lines),
      make("div", "stack revealed", ...revealOf(view, "h2"), passageOf(view)),
      next && make("div", view.solution?.explanation ? "foot last" : "foot", next),
    ],
    announcement: news,
  };
}

/** @param {Answered} mistake */
export function reviewOf(mistake) {
  const [tone, sign, text] = verdictOf(mistake);
  const heading = make("h3", "", words().question(mistake.number), " ", make("span", `pill ${tone}`, icon(sign), text));
  return make("article", "stack revealed review", heading, passageOf(mistake), ...revealOf(mistake, "p"));
}
