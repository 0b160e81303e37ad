// None of the ways in which a phone loses its connection costs a seat or a point.

import assert from "node:assert/strict";
import { test } from "node:test";

import { everyType, heading, inspect, press, scene, text, type } from "./support.js";

async function atFirstQuestion(t, options) {
  const tools = await scene(t);
  const host = await tools.serve(everyType, "--port", "0", "--in-order");
  const wifi = await tools.wifi(host);
  const page = await tools.phone(wifi, options);
  await type(page, "Ana");
  await heading(page, "El Cairo");
  return { ...tools, host, wifi, page };
}

function assertOnePupilWith(points, report) {
  assert.deepEqual(
    report().pupils.map((pupil) => [pupil.name, pupil.points]),
    [["Ana", points]],
  );
}

test("a reload, even where the browser refuses to store anything", async (t) => {
  const refuseStorage = () => Object.defineProperty(window, "localStorage", { get: () => undefined });
  const { page, report, faults } = await atFirstQuestion(t, {
    prepare: (opened) => opened.addInitScript(refuseStorage),
  });
  await page.reload();
  await press(page, "Nilo");
  await heading(page, "¡Correcto!");
  await page.reload();
  await heading(page, "¡Correcto!");
  assertOnePupilWith(1000, report);
  assert.deepEqual(faults, []);
});

test("a second tab, and back to the first", async (t) => {
  const { page, report, faults } = await atFirstQuestion(t);
  const second = await page.context().newPage();
  await second.goto(page.url());
  await press(second, "Nilo");
  await heading(second, "¡Correcto!");
  await heading(page, "otra pestaña");
  await inspect(page, "elsewhere");
  await press(page, "Jugar aquí");
  await heading(page, "¡Correcto!");
  assertOnePupilWith(1000, report);
  assert.deepEqual(faults, []);
});

test("Wi-Fi that is lost as the answer is given", async (t) => {
  const { page, wifi, report, faults } = await atFirstQuestion(t);
  wifi.fail();
  await press(page, "Nilo");
  await text(page, "Enviando…");
  await text(page, "Sin conexión");
  await inspect(page, "offline");
  wifi.mend();
  await heading(page, "¡Correcto!");
  assertOnePupilWith(1000, report);
  assert.deepEqual(faults, []);
});

test("an answer that never left outlasts a reload", async (t) => {
  const { page, wifi, report } = await atFirstQuestion(t);
  wifi.fail();
  await press(page, "Nilo");
  wifi.mend();
  await page.reload();
  await heading(page, "¡Correcto!");
  assertOnePupilWith(1000, report);
});

test("a locked screen, which kills the socket and stops the timers", async (t) => {
  const { page, wifi, report } = await atFirstQuestion(t, { prepare: (opened) => opened.clock.install() });
  await press(page, "Nilo", "Siguiente");
  await page.getByRole("textbox").fill("5");
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  wifi.fail();
  wifi.mend();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.keyboard.press("Enter");
  await heading(page, "¡Correcto!");
  assertOnePupilWith(2000, report);
});

test("the program is killed, and the phone comes back by itself", async (t) => {
  const { page, host, serve, report, faults } = await atFirstQuestion(t);
  await press(page, "Nilo", "Siguiente");
  await heading(page, "mide");
  await host.stop("SIGKILL");
  await type(page, "5");
  await serve(everyType, "--port", String(host.port), "--resume", "last");
  await heading(page, "¡Correcto!");
  assertOnePupilWith(2000, report);
  assert.deepEqual(faults, []);
});
