// The second half of a double tap must not press what the first half brought onto the screen: "Next" and the next
// question's last choice are in the same place.

import { make } from "./dom.js";

const doubleTapMillis = 350;

let lastTap = { x: 0, y: 0, at: -Infinity };

/** @param {MouseEvent} event */
function noteTap({ detail, clientX, clientY }) {
  // A press from the keyboard is a click with no count.
  lastTap = { x: clientX, y: clientY, at: detail > 0 ? performance.now() : -Infinity };
}
document.addEventListener("click", noteTap, true);

/** Covers the spot that was just tapped, for as long as another tap there would be part of the same gesture. */
export function shieldLastTap() {
  const left = lastTap.at + doubleTapMillis - performance.now();
  if (left > 0) {
    const shield = document.body.appendChild(make("div", "shield"));
    shield.style.left = `${lastTap.x}px`;
    shield.style.top = `${lastTap.y}px`;
    setTimeout(() => shield.remove(), left);
  }
}
