// Builds elements. Text only ever becomes text nodes, so nothing that a pupil or a bank wrote can be markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | undefined>} Attributes */

const svgNamespace = "http://www.w3.org/2000/svg";
const hueCount = 5;

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) {
      element.setAttribute(name, String(value));
    }
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
export function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Attributes} attributes A string is the class.
 * @param {Child[]} children
 */
export function make(tag, attributes, ...children) {
  const all = typeof attributes === "string" ? { class: attributes || undefined } : attributes;
  return fill(document.createElement(tag), all, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS(svgNamespace, tag), attributes, children);
}

/**
 * @param {string} className
 * @param {() => void} action
 * @param {Child[]} children
 */
export function button(className, action, ...children) {
  const element = make("button", { type: "button", class: className }, ...children);
  element.addEventListener("click", action);
  return element;
}

/**
 * @param {() => void} action
 * @param {Child[]} children
 */
export function form(action, ...children) {
  const element = make("form", "stack", ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
  return element;
}

/**
 * A text box that the phone does not correct or complete: that would spoil an answer, or give it away.
 * @param {Attributes} attributes
 */
export function textBox(attributes) {
  const unaided = { autocomplete: "off", autocorrect: "off", autocapitalize: "off", spellcheck: "false" };
  return make("input", { type: "text", ...unaided, ...attributes });
}

const iconPaths = {
  right: "M5 13l5 5 9-11",
  wrong: "M6 6l12 12M18 6L6 18",
  partly: "M5 9c4-5 10 5 14 0M5 16c4-5 10 5 14 0",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 8v4l3 2",
  dash: "M6 12h12",
  next: "M5 12h14M13 6l6 6-6 6",
  pause: "M9 6v12M15 6v12",
};

/** @typedef {keyof typeof iconPaths} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: iconPaths[name] }),
  );
}

/** @param {Child} content */
export function badge(content) {
  return make("span", { class: "badge", "aria-hidden": "true" }, content);
}

/** For screen readers only. @param {string} text */
export function unseen(text) {
  return make("span", "unseen", text);
}

export function dots() {
  return make("span", "dots", make("i", ""), make("i", ""), make("i", ""));
}

/** @param {number} index */
export function hue(index) {
  return `hue-${index % hueCount}`;
}

export function mayMove() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
