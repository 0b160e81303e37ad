// Every type of question, played by accessible roles alone against `triada class serve`.

import assert from "node:assert/strict";
import { test } from "node:test";

import { everyType, heading, inspect, press, quick, scene, text, type } from "./support.js";

async function fillGaps(page, typed, picked) {
  await page.getByRole("textbox").fill(typed);
  await press(page, picked);
}

// Each question's words, how to answer it rightly and badly, and the verdict on that.
const questions = [
  ["El Cairo", (page) => press(page, "Nilo"), (page) => press(page, "<img src=x"), "Wrong"],
  ["mide", (page) => type(page, "5,0 cm"), (page) => type(page, "7"), "Wrong"],
  ["Quijote", (page) => type(page, "cervantes"), (page) => type(page, "Cerbantes"), "Nearly!"],
  ["valen", (page) => press(page, "La mitad", /2.*4/), (page) => press(page, "La mitad"), "Partly right"],
  [
    "planetas",
    (page) => press(page, "Venus", "Venus", "Mercurio", "Venus", "Tierra", "Marte"),
    (page) => press(page, "Mercurio", "Venus", "Marte"),
    "Partly right",
  ],
  [
    "sustancia",
    (page) => press(page, /^H ?2 ?O/, /^NaCl/, /^C ?O/),
    (page) => press(page, /^H ?2 ?O/, /^KOH/, /^NaCl/),
    "Partly right",
  ],
  ["hierve", (page) => fillGaps(page, "100", "vapor"), (page) => fillGaps(page, "90", "vapor"), "Partly right"],
  ["ficha", (page) => press(page, "Triángulo"), (page) => press(page, "Círculo"), "Wrong"],
];
const sentByButton = new Set(["valen", "planetas", "sustancia", "hierve"]);

/** Runs in the page. */
function countStopsAloneAfterAGap() {
  return [...document.querySelectorAll(".gapped")].filter((text) => {
    const all = document.createRange();
    all.selectNodeContents(text);
    const stop = [...all.getClientRects()].at(-1);
    return stop.top >= [...text.querySelectorAll(".slot")].at(-1).getBoundingClientRect().bottom;
  }).length;
}

test("a pupil gets everything right, in Spanish and in the light", async (t) => {
  const { serve, phone, report, faults } = await scene(t);
  const host = await serve(everyType, "--port", "0", "--in-order");
  const page = await phone(host);
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await heading(page, "Un poco de todo");
  await inspect(page, "es-door");
  await type(page, "<b>Ana</b>");
  for (const [index, [words, answerRightly]] of questions.entries()) {
    await heading(page, words);
    await inspect(page, `es-${index}-asked`);
    assert.equal(await page.evaluate(countStopsAloneAfterAGap), 0);
    await answerRightly(page);
    if (sentByButton.has(words)) {
      await inspect(page, `es-${index}-filled`);
      await press(page, "Enviar");
    }
    await heading(page, "¡Correcto!");
    await inspect(page, `es-${index}-right`);
    await page.getByRole("button", { name: "Siguiente", exact: true }).tap();
  }
  await text(page, "¡Ni un solo fallo!");
  await text(page, "<b>Ana</b>");
  await inspect(page, "es-end");

  assert.equal(await host.stop("SIGINT"), 0);
  const [pupil] = report().pupils;
  assert.deepEqual([pupil.name, pupil.mark, pupil.answered], ["<b>Ana</b>", 10, questions.length]);
  assert.deepEqual(faults, []);
});

test("a pupil goes over every mistake, in English and in the dark", async (t) => {
  const { serve, phone, faults } = await scene(t);
  const page = await phone(await serve(everyType, "--port", "0", "--in-order"), {
    locale: "en-GB",
    colorScheme: "dark",
  });
  await type(page, "Beto");
  for (const [index, [words, , answerBadly, verdict]] of questions.entries()) {
    await heading(page, words);
    await inspect(page, `en-${index}-asked`);
    await answerBadly(page);
    if (sentByButton.has(words)) {
      await press(page, "Send");
    }
    await heading(page, verdict);
    await inspect(page, `en-${index}-wrong`);
    await page.getByRole("button", { name: "Next", exact: true }).tap();
  }
  await heading(page, "To go over");
  assert.equal(await page.getByRole("article").count(), questions.length);
  await text(page, "junto al comienzo del delta");
  await inspect(page, "en-end");
  await press(page, "Español");
  await heading(page, "Para repasar");
  assert.deepEqual(faults, []);
});

test("what cannot be sent says why, and is kept", async (t) => {
  const { serve, phone, faults } = await scene(t);
  const page = await phone(await serve(everyType, "--port", "0", "--in-order"));
  await type(page, " ");
  await text(page, "Escribe tu nombre.");
  await type(page, "Ana");
  await press(page, "Saltar", "Siguiente");
  await type(page, "mucho");
  await text(page, "Eso no es un número");
  assert.equal(await page.getByRole("textbox").inputValue(), "mucho");
  await inspect(page, "unreadable");
  for (let skipped = 0; skipped < 4; skipped++) {
    await press(page, "Saltar", "Siguiente");
  }
  await heading(page, "sustancia");
  await press(page, "Enviar");
  await text(page, "Todavía no has respondido.");
  await press(page, /^H ?2 ?O/, "Enviar");
  await text(page, "Te falta algo.");
  await press(page, "Enviar");
  await heading(page, "En parte");
  await inspect(page, "left-open");
  assert.deepEqual(faults, []);
});

test("the second half of a double tap presses nothing on the screen that the first half brought", async (t) => {
  const { serve, phone } = await scene(t);
  const host = await serve(everyType, "--port", "0", "--in-order");
  const page = await phone(host, { prepare: (opened) => opened.clock.install() });
  await type(page, "Ana");
  const { x, y, width, height } = await page.getByRole("button", { name: "Nilo" }).boundingBox();
  const spot = [x + width / 2, y + height / 2];
  const isShielded = () => page.evaluate((at) => !document.elementFromPoint(...at).closest("main"), spot);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  await page.touchscreen.tap(...spot);
  await heading(page, "¡Correcto!");
  assert.equal(await isShielded(), true);
  await page.clock.runFor(400);
  assert.equal(await isShielded(), false);
});

test("an answer that is typed and not sent counts when the time runs out", async (t) => {
  const { serve, phone } = await scene(t);
  const page = await phone(await serve(quick, "--port", "0", "--in-order"), {
    prepare: (opened) => opened.clock.install(),
  });
  await type(page, "Ana");
  await heading(page, "Quijote");
  await page.getByRole("textbox").fill("Cervantes");
  await page.clock.runFor(8000);
  await heading(page, "¡Correcto!");
});

test("choices have letters when one of them speaks of the others", async (t) => {
  const { serve, phone } = await scene(t);
  const page = await phone(await serve(quick, "--port", "0", "--in-order"));
  await type(page, "Ana");
  await heading(page, "Quijote");
  await type(page, "Cervantes");
  await press(page, "Siguiente");
  await page.getByRole("button", { name: "B: Ebro" }).waitFor();
  assert.deepEqual(await page.locator(".badge").allTextContents(), ["A", "B", "C"]);
});
