// Where a pupil types a name, picks it from the class list, or asks for a seat back.

import { button, dots, form, make, present, textBox, unseen } from "./dom.js";
import { recall, remember } from "./memory.js";
import { message } from "./screens.js";
import { words } from "./words.js";

/** @import { DoorView, FromPage } from "./protocol.js" */
/** @import { Screen } from "./screens.js" */

const longestName = 24;

/** @param {string} name @param {(message: FromPage) => void} ask @returns {Screen} */
export function claimingScreen(name, ask) {
  const cancel = button("button", () => ask({ type: "withdraw" }), words().cancel);
  return message(words().claiming, words().claimingAs(name), dots(), cancel);
}

/** @param {DoorView} first @param {(message: FromPage) => void} ask @returns {Screen} */
export function doorScreen(first, ask) {
  const listed = first.names.length > 0;
  let tried = recall("name") ?? "";
  /** @type {DoorView["shut"]} */
  let shut;
  const box = textBox({
    id: "name",
    class: "field",
    "aria-describedby": "fault",
    autocapitalize: "words",
    enterkeyhint: "go",
    maxlength: longestName,
    value: listed ? "" : tried,
  });
  const fault = make("p", { id: "fault", class: "fault", role: "alert" });
  const claim = button("button", () => ask({ type: "claim", name: tried }), words().claim);
  claim.hidden = true;

  /** @param {"join" | "claim"} type @param {string} name */
  function enter(type, name) {
    tried = name;
    remember("name", name);
    fault.textContent = "";
    ask({ type, name });
  }

  // A name that is taken keeps its place, so that no other slides under a finger.
  /** @type {Set<number>} */
  let taken = new Set();
  const names = first.names.map((name, index) =>
    button("button", () => enter(taken.has(index) ? "claim" : "join", name)),
  );
  const list =
    listed && make("fieldset", "stack", make("legend", "unseen", words().pickName), make("div", "names", ...names));
  const typed = form(
    () => enter("join", box.value),
    make("label", { for: "name" }, listed ? words().notListed : words().yourName),
    box,
    fault,
    make("button", "button primary", words().enter),
    claim,
  );
  const heading = [make("img", { class: "logo", src: "/logo.svg", alt: "" }), make("h1", "", first.title || "Triada")];
  return {
    nodes: [make("div", "centred", ...heading, listed && make("h2", "", words().pickName), list, typed)],
    focus: listed ? undefined : box,
    update(view) {
      if (view.phase !== "door") {
        return;
      }
      taken = new Set(view.taken);
      names.forEach((name, index) => {
        const used = taken.has(index);
        name.classList.toggle("used", used);
        name.replaceChildren(...present([view.names[index], used && unseen(`, ${words().inUse}`)]));
      });
      if (view.shut !== shut) {
        shut = view.shut;
        fault.textContent = shut ? words().refusals[shut] : "";
      }
    },
    refused(reason) {
      fault.textContent = words().refusals[reason];
      claim.hidden = reason !== "taken";
      fault.scrollIntoView({ block: "nearest" });
    },
  };
}
