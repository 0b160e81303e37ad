// An answer that was given, for each type of question, and once it is revealed, what was right and wrong in it.
// Colour never speaks alone: each mark has a sign, and words for a screen reader.

import { choiceFace, choiceLabel, choicesClass } from "./controls.js";
import { badge, hue, icon, make, unseen } from "./dom.js";
import { contentOf, rich } from "./text.js";
import { words } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Answered, Question } from "./protocol.js" */
/** @import { GapMaker } from "./text.js" */
/** @typedef {{ body: Child[], gap?: GapMaker }} Shown */

/** @param {boolean} right */
function stateOf(right) {
  return right ? "right" : "wrong";
}

/** @param {boolean} right @param {boolean} own @param {Child[]} content */
function markedTile(right, own, ...content) {
  const state = stateOf(right);
  const tile = `tile ${state}${own ? " own" : ""}`;
  return make("li", tile, badge(icon(state)), unseen(`${words().marks[state]}: `), ...content);
}

/** @param {HTMLElement} face @param {Child[]} remark */
function withRemark(face, ...remark) {
  face.append(make("span", "remark", ...remark));
  return face;
}

/** @param {unknown} reply @returns {number[]} */
function positionsIn(reply) {
  return /** @type {number[]} */ ([reply ?? []].flat());
}

/** @param {Answered} answered @returns {Shown} */
function choices({ question, reply, judgement, solution }) {
  const picked = positionsIn(reply);
  const several = question.kind === "multiple_choice";
  const tiles = question.choices.map((_, position) => {
    const face = choiceFace(question, position);
    const number = badge(choiceLabel(question, position));
    const own = picked.includes(position);
    if (solution && own) {
      const right = judgement?.parts?.[picked.indexOf(position)] ?? judgement?.verdict === "right";
      return markedTile(right, true, withRemark(face, words().yourAnswer));
    }
    if (solution && positionsIn(solution.reply).includes(position)) {
      return markedTile(
        true,
        false,
        withRemark(face, picked.length > 0 && several ? words().missed : words().rightAnswer),
      );
    }
    return own
      ? make("li", `tile coloured ${hue(position)}`, number, withRemark(face, words().yourAnswer))
      : make("li", "tile passed", number, face);
  });
  return { body: [make("ul", choicesClass(question), ...tiles)] };
}

/** @param {Answered} answered @returns {Shown} */
function typed({ reply, judgement, solution }) {
  const right = judgement?.verdict === "right";
  const given = typeof reply === "string" && withRemark(make("span", "stack", rich(reply)), words().yourAnswer);
  const own = given && (solution ? markedTile(right, true, given) : make("li", "tile placed", given));
  const expected =
    solution &&
    (!right || solution.text !== reply) &&
    markedTile(true, false, withRemark(make("span", "stack", rich(solution.text)), words().rightAnswer));
  return { body: [make("ul", "tiles", own, expected)] };
}

/** @param {Answered} answered @returns {Shown} */
function ordering({ question, reply, judgement, solution }) {
  const given = positionsIn(reply);
  const tiles = positionsIn(solution ? solution.reply : reply).map((position, index) => {
    const face = choiceFace(question, position);
    const place = given.indexOf(position);
    if (!solution || place < 0) {
      return make("li", solution ? "tile right" : "tile placed", badge(String(index + 1)), face);
    }
    const right = judgement?.parts?.[place] ?? place === index;
    const number = make("span", { "aria-hidden": "true" }, `${index + 1}.`);
    return markedTile(right, false, number, right ? face : withRemark(face, words().youPlacedIt(place + 1)));
  });
  return { body: [solution && make("p", "caption", words().rightOrder), make("ol", "tiles", ...tiles)] };
}

/** A slot as it was left. @param {Child} given @param {Child} expected @param {boolean} right */
function filledSlot(given, expected, right) {
  if (!expected) {
    return make("span", given ? "slot filled" : "slot", given || words().leftOpen);
  }
  const state = stateOf(right);
  const own = make(
    "span",
    `slot ${state}`,
    icon(state),
    unseen(`${words().marks[state]}: `),
    given || words().leftOpen,
  );
  const correction = make("span", "slot right", icon("next"), unseen(`${words().rightAnswer}: `), expected);
  return right ? own : make("span", "corrected", own, correction);
}

/** @param {Answered} answered @returns {Shown} */
function matching({ question, reply, judgement, solution }) {
  /** @param {unknown} picks @param {number} index */
  const faceIn = (picks, index) => positionsIn(picks)[index] >= 0 && choiceFace(question, positionsIn(picks)[index]);
  const rows = (question.lefts ?? []).map((left, index) => {
    const slot = filledSlot(faceIn(reply, index), faceIn(solution?.reply, index), Boolean(judgement?.parts?.[index]));
    return make("li", "card pair", make("span", "stack", ...contentOf(left, words().pair(index + 1))), slot);
  });
  return { body: [make("ul", "tiles", ...rows)] };
}

/** @param {Answered} answered @returns {Shown} */
function gaps({ question, reply, judgement, solution }) {
  /** @param {unknown} fills @param {number} index */
  function textIn(fills, index) {
    const fill = /** @type {string[] | undefined} */ (fills)?.[index];
    const gap = question.gaps?.[index];
    return fill && rich(gap?.choices[gap.values.indexOf(fill)] ?? fill);
  }
  return {
    body: [],
    gap: (index) =>
      filledSlot(textIn(reply, index), textIn(solution?.reply, index), Boolean(judgement?.parts?.[index])),
  };
}

/** @type {Record<Question["kind"], (answered: Answered) => Shown>} */
const makers = {
  single_choice: choices,
  multiple_choice: choices,
  numeric: typed,
  textual: typed,
  ordering,
  matching,
  gaps,
};

/** @param {Answered} answered */
export function shownAnswer(answered) {
  return makers[answered.question.kind](answered);
}
