// The controls that answer each type of question.

import { badge, button, fill, form, hue, icon, make, mayMove, present, textBox, unseen } from "./dom.js";
import { choiceAt, contentOf, rich, spoken } from "./text.js";
import { words } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Content, Question, Reply } from "./protocol.js" */
/** @import { GapMaker } from "./text.js" */

/**
 * @typedef {object} Controls
 * @property {Child[]} body What follows the question's text.
 * @property {string} [hint]
 * @property {GapMaker} [gap]
 * @property {() => Reply | undefined} [draft] What stands answered so far. Absent if one press is the whole answer.
 * @property {() => boolean} [whole] Whether no part of the draft is left open.
 * @property {boolean} [sendsItself] It has its own button for sending.
 */
/** @typedef {(reply?: Reply) => void} Send With no reply, it sends the draft. */

const unpicked = -1;
const longestTyped = 200;

/** @param {Question} question @param {number} position */
export function choiceLabel(question, position) {
  return question.lettered ? String.fromCharCode("A".charCodeAt(0) + position) : String(position + 1);
}

/** @param {Question} question @param {number} position */
export function choiceFace(question, position) {
  const letter = question.lettered && unseen(`${choiceLabel(question, position)}: `);
  return make("span", "stack", letter, ...contentOf(choiceAt(question, position), words().option(position + 1)));
}

/** Pictures stand two to a row. @param {Question} question */
export function choicesClass(question) {
  return question.choicePictures?.length ? "tiles choices paired" : "tiles choices";
}

/** @param {Question} question @param {(position: number, tile: HTMLElement) => void} press */
function choiceTiles(question, press) {
  return question.choices.map((_, position) => {
    const tile = button(`tile coloured ${hue(position)}`, () => press(position, tile));
    return fill(tile, {}, [badge(choiceLabel(question, position)), choiceFace(question, position)]);
  });
}

/** @param {Question} question @param {Send} send @returns {Controls} */
function singleChoice(question, send) {
  return {
    body: [make("div", `${choicesClass(question)} open`, ...choiceTiles(question, (position) => send(position)))],
  };
}

/** @param {Question} question @returns {Controls} */
function multipleChoice(question) {
  /** @type {Set<number>} */
  const picked = new Set();
  const tiles = choiceTiles(question, (position, tile) => {
    const pressed = !picked.delete(position) && Boolean(picked.add(position));
    tile.setAttribute("aria-pressed", String(pressed));
    tile.firstElementChild?.replaceChildren(pressed ? icon("right") : choiceLabel(question, position));
  });
  tiles.forEach((tile) => tile.setAttribute("aria-pressed", "false"));
  return {
    hint: words().pickAll,
    body: [make("div", choicesClass(question), ...tiles)],
    draft: () => (picked.size > 0 ? [...picked].sort((a, b) => a - b) : undefined),
  };
}

/** @param {Question} question @param {Send} send @returns {Controls} */
function typed(question, send) {
  const numeric = question.kind === "numeric";
  const label = numeric ? words().typeNumber : words().typeAnswer;
  // Not inputmode=decimal: on iPhones that keypad has no minus, no slash and no Enter.
  const box = textBox({
    class: "field",
    "aria-label": question.unit ? `${label} (${question.unit})` : label,
    "aria-describedby": "fault",
    enterkeyhint: "send",
    maxlength: longestTyped,
  });
  const row = make("div", "typed", box, question.unit && make("span", { "aria-hidden": "true" }, question.unit));
  const exactly = numeric ? words().exactNumber : words().exactText;
  return {
    hint: question.exact ? `${label}. ${exactly}` : label,
    body: [form(() => send(), row, make("button", "button primary", words().send))],
    draft: () => box.value.trim() || undefined,
    sendsItself: true,
  };
}

/** Moves the list's children into a new order, gliding. @param {HTMLElement} list @param {HTMLElement[]} items */
function rearrange(list, items) {
  const before = items.map((item) => item.offsetTop);
  const focused = document.activeElement;
  list.replaceChildren(...items);
  if (focused instanceof HTMLElement) {
    focused.focus({ preventScroll: true });
  }
  items.forEach((item, index) => {
    const shift = before[index] - item.offsetTop;
    if (shift !== 0 && mayMove()) {
      item.animate({ transform: [`translateY(${shift}px)`, "none"] }, { duration: 160, easing: "ease-out" });
    }
  });
}

/** Items are pressed in order, and pressed again to take them back. @param {Question} question @returns {Controls} */
function ordering(question) {
  /** @type {number[]} */
  let placed = [];
  const positions = question.choices.map((_, position) => position);
  const order = () => [...placed, ...positions.filter((position) => !placed.includes(position))];
  const list = make("div", "tiles");
  const faces = positions.map((position) => choiceFace(question, position));
  const tiles = positions.map((position) =>
    button("tile", () => {
      placed = placed.includes(position) ? placed.filter((other) => other !== position) : [...placed, position];
      update();
    }),
  );
  function update() {
    tiles.forEach((tile, position) => {
      const place = placed.indexOf(position) + 1;
      tile.classList.toggle("placed", place > 0);
      tile.setAttribute("aria-pressed", String(place > 0));
      tile.replaceChildren(
        ...present([badge(place > 0 && String(place)), faces[position], place > 0 && unseen(words().place(place))]),
      );
    });
    rearrange(
      list,
      order().map((position) => tiles[position]),
    );
  }
  update();
  return {
    hint: words().pressInOrder,
    body: [list],
    draft: () => (placed.length > 0 ? order() : undefined),
    whole: () => placed.length >= positions.length - 1,
  };
}

/** A button that holds one of its options. Unlike a <select>, it can show formulas and pictures. */
class Slot {
  /** @param {string} name @param {Content[]} options @param {Slots} slots */
  constructor(name, options, slots) {
    this.name = name;
    this.options = options;
    this.picked = unpicked;
    this.button = button("slot", () => slots.open(this));
    this.button.setAttribute("aria-expanded", "false");
    this.pick(unpicked);
  }

  /** @param {number} position */
  face(position) {
    return make("span", "stack", ...contentOf(this.options[position], words().option(position + 1)));
  }

  /** @param {number} position */
  pick(position) {
    this.picked = position;
    this.button.classList.toggle("filled", position !== unpicked);
    const face = position === unpicked ? make("span", "muted", words().choose) : this.face(position);
    this.button.replaceChildren(unseen(`${this.name}: `), face);
  }
}

/** Slots that share one tray of options. Filling one opens the next that is empty. */
class Slots {
  /** @param {(slot: Slot, tray: HTMLElement) => void} [placeTray] */
  constructor(placeTray) {
    this.placeTray = placeTray;
    /** @type {Slot[]} */
    this.all = [];
    this.tray = make("div", { class: "options", role: "group", hidden: "" });
  }

  /** @param {string} name @param {Content[]} options */
  add(name, options) {
    const slot = new Slot(name, options, this);
    this.all.push(slot);
    return slot;
  }

  /** @param {Slot | undefined} slot */
  show(slot) {
    this.all.forEach((other) => other.button.setAttribute("aria-expanded", String(other === slot)));
    this.tray.hidden = !slot;
    if (!slot) {
      return;
    }
    const options = slot.options.map((_, position) => {
      const option = button(position === slot.picked ? "tile placed" : "tile", () => this.pick(slot, position));
      return fill(option, { "aria-pressed": String(position === slot.picked) }, [slot.face(position)]);
    });
    this.tray.setAttribute("aria-label", slot.name);
    this.tray.replaceChildren(...options);
    this.placeTray?.(slot, this.tray);
  }

  /** @param {Slot} slot */
  open(slot) {
    this.show(slot);
    this.tray.querySelector("button")?.focus({ preventScroll: true });
    this.tray.scrollIntoView({ block: "nearest" });
  }

  /** @private @param {Slot} slot @param {number} position */
  pick(slot, position) {
    slot.pick(position === slot.picked ? unpicked : position);
    const next = this.all.find((other) => other.picked === unpicked);
    if (next) {
      this.open(next);
    } else {
      this.show(undefined);
      slot.button.focus({ preventScroll: true });
    }
  }
}

/** @param {Question} question @returns {Controls} */
function matching(question) {
  const slots = new Slots((slot, tray) => slot.button.after(tray));
  const options = question.choices.map((_, position) => choiceAt(question, position));
  const rows = (question.lefts ?? []).map((left, index) => {
    const unnamed = words().pair(index + 1);
    const slot = slots.add(spoken(left.text ?? "") || left.alt || unnamed, options);
    return make("li", "card pair", make("span", "stack", ...contentOf(left, unnamed)), slot.button);
  });
  slots.show(slots.all[0]);
  const picks = () => slots.all.map((slot) => slot.picked);
  return {
    hint: words().matchEach,
    body: [make("ul", "tiles", ...rows)],
    draft: () => (picks().some((position) => position !== unpicked) ? picks() : undefined),
    whole: () => !picks().includes(unpicked),
  };
}

/** @param {Question} question @param {Send} send @returns {Controls} */
function gaps(question, send) {
  const slots = new Slots();
  const parts = (question.gaps ?? []).map((gap, index) => {
    const name = words().gap(index + 1);
    if (gap.choices.length) {
      const options = gap.choices.map((text) => ({ text }));
      const slot = slots.add(name, options);
      return { element: slot.button, value: () => gap.values[slot.picked] ?? "" };
    }
    const box = textBox({ class: "slot", "aria-label": name, "aria-describedby": "fault", maxlength: longestTyped });
    box.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && goOn(event, index));
    return { element: box, value: () => box.value.trim() };
  });
  const fills = () => parts.map((part) => part.value());
  /** @param {Event} event @param {number} from */
  function goOn(event, from) {
    event.preventDefault();
    const next = parts.find((part, index) => index > from && !part.value());
    if (next) {
      next.element.focus();
    } else {
      send();
    }
  }
  slots.show(slots.all[0]);
  return {
    hint: words().fillGaps,
    gap: (index) => parts[index]?.element ?? rich("_____"),
    body: [slots.tray],
    draft: () => (fills().some(Boolean) ? fills() : undefined),
    whole: () => fills().every(Boolean),
  };
}

/** @type {Record<Question["kind"], (question: Question, send: Send) => Controls>} */
const makers = {
  single_choice: singleChoice,
  multiple_choice: multipleChoice,
  numeric: typed,
  textual: typed,
  ordering,
  matching,
  gaps,
};

/** @param {Question} question @param {Send} send */
export function controlsFor(question, send) {
  return makers[question.kind](question, send);
}
