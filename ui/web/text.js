// A question's texts and pictures. A text arrives as a tree, and only the tags and attributes named here are built.

import { fill, make } from "./dom.js";
import { language } from "./words.js";

/** @import { Content, Question, RichText } from "./protocol.js" */
/** @typedef {(index: number) => Node} GapMaker */

const mathNamespace = "http://www.w3.org/1998/Math/MathML";
const htmlTags = /^(span|b|i|u|code|sub|sup)$/;
const mathTags = /^m(ath|row|i|n|o|text|space|frac|sqrt|root|sub|sup|subsup|under|over|underover|table|tr|td|phantom)$/;
const unsafeAttributes = /^on|^style$|href|^src/i;
const lengthyText = 140;

/**
 * Keeps a formula or a gap with the punctuation after it, or a line could begin with the question mark.
 * @param {Node} node @param {number} index @param {Node[]} siblings
 */
function withItsPunctuation(node, index, siblings) {
  const next = siblings[index + 1];
  if (!(node instanceof Element && node.matches(".formula:not(.block), .slot, .corrected") && next instanceof Text)) {
    return node;
  }
  const marks = next.data.match(/^[.,;:?!)»]+/)?.[0] ?? "";
  next.deleteData(0, marks.length);
  return node.matches(".formula") ? fill(node, {}, [marks]) : make("span", "unbroken", node, marks);
}

/** @param {RichText} text @param {GapMaker} [gap] @returns {Node} */
function build(text, gap) {
  if (typeof text === "string") {
    return document.createTextNode(text);
  }
  const [tag, attributes, ...parts] = text;
  if (tag === "gap") {
    return gap?.(Number(attributes.index)) ?? document.createTextNode("_____");
  }
  const safe = Object.fromEntries(Object.entries(attributes).filter(([name]) => !unsafeAttributes.test(name)));
  const children = parts.map((part) => build(part, gap)).map(withItsPunctuation);
  const inWords = attributes[`data-${language()}`];
  if (!mathTags.test(tag)) {
    return fill(document.createElement(htmlTags.test(tag) ? tag : "span"), { ...safe, title: inWords }, children);
  }
  const element = fill(document.createElementNS(mathNamespace, tag), { ...safe, "aria-label": inWords }, children);
  return tag === "math" ? make("span", attributes.display === "block" ? "formula block" : "formula", element) : element;
}

/** @param {RichText} text @param {GapMaker} [gap] */
export function rich(text, gap) {
  const element = make("span", { class: "rich", dir: "auto" }, build(text, gap));
  element.classList.toggle("stressed", element.querySelector("b") !== null);
  return element;
}

/** @param {RichText} text @returns {string} */
export function spoken(text) {
  if (typeof text === "string") {
    return text;
  }
  const [, attributes, ...parts] = text;
  return attributes[`data-${language()}`] ?? parts.map(spoken).join("");
}

/** Lets a formula that is wider than the screen scroll, by finger or by keyboard. @param {Element} root */
export function fitFormulas(root) {
  for (const formula of root.querySelectorAll(".formula")) {
    if (formula.scrollWidth > formula.clientWidth + 2) {
      formula.classList.add("wide");
      formula.setAttribute("tabindex", "0");
    }
  }
}

/** It is asked for again if the network fails it. @param {string} address @param {string} description */
export function picture(address, description) {
  const image = make("img", { class: "picture", src: address, alt: description });
  image.addEventListener("error", () =>
    setTimeout(() => image.isConnected && image.setAttribute("src", address), 1500),
  );
  return image;
}

/** @param {Content} content @param {string} unnamed What to call a picture that has neither text nor description. */
export function contentOf(content, unnamed) {
  const description = content.alt || (content.text ? "" : unnamed);
  return [content.picture && picture(content.picture, description), content.text && rich(content.text)];
}

/** @param {Question} question @param {number} position @returns {Content} */
export function choiceAt(question, position) {
  return { text: question.choices[position], ...question.choicePictures?.[position] };
}

/** @param {RichText} text */
export function isLengthy(text) {
  return spoken(text).length > lengthyText;
}

/** @type {Map<string, HTMLImageElement>} */
let fetchedAhead = new Map();

/** Fetches the pictures that are to come, and holds them in memory until others are. @param {string[]} addresses */
export function fetchAhead(addresses) {
  const held = fetchedAhead;
  fetchedAhead = new Map();
  for (const address of addresses) {
    const image = held.get(address) ?? make("img", { src: address });
    image.onerror = () => fetchedAhead.delete(address);
    fetchedAhead.set(address, image);
  }
}
