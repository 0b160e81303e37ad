// What phones show of a class that plays together, and of what its teacher does.

import assert from "node:assert/strict";
import { test } from "node:test";

import { everyType, heading, inspect, press, scene, text, type } from "./support.js";

const wide = { viewport: { width: 412, height: 800 } };

test("at the automatic pace, two begin and a latecomer joins", async (t) => {
  const { serve, phone, faults } = await scene(t);
  const host = await serve(everyType, "--port", "0", "--in-order", "--pace", "auto", "--start-at", "2");
  const [ana, beto, caro] = [await phone(host), await phone(host), await phone(host)];
  await type(ana, "Ana");
  await heading(ana, "¡Ya estás dentro, Ana!");
  const pictureAhead = ana.waitForResponse(/\/picture\//);
  await type(beto, "Beto");
  await press(ana, "Nilo");
  await text(ana, "Respuesta guardada");
  await inspect(ana, "answered");
  assert.equal((await pictureAhead).status(), 200);
  await type(caro, "Caro");
  await press(beto, "Tigris");
  await press(caro, "Níger");
  await Promise.all([heading(ana, "¡Correcto!"), heading(beto, "Incorrecto")]);
  await Promise.all([heading(ana, "mide"), heading(caro, "mide")]);
  assert.deepEqual(faults, []);
});

test("a class list, teams, a pause, a removal and the end", async (t) => {
  const { teach, phone, faults } = await scene(t);
  const host = await teach(everyType, "list", "teams");
  const [maria, beto] = [await phone(host, wide), await phone(host)];
  await press(maria, "María");
  await text(maria, "Equipo 1");
  await inspect(maria, "lobby");
  await beto.getByRole("button", { name: /María.*ya está dentro/ }).waitFor();
  await inspect(beto, "class-list");
  await press(beto, "Beto");
  await text(beto, "Equipo 2");

  host.say("next");
  await heading(maria, "El Cairo");
  await inspect(maria, "asked-wide");
  await press(maria, "Nilo");
  await text(maria, "Respuesta guardada");
  host.say("next");
  await text(maria, "Vas en el puesto 1");
  await inspect(maria, "revealed-wide");
  await heading(beto, "Sin respuesta");
  await inspect(beto, "unanswered");

  host.say("next\nnext");
  await maria.getByRole("textbox").fill("5");
  host.say("pause");
  await heading(maria, "En pausa");
  await inspect(maria, "paused");
  host.say("unpause");
  assert.equal(await maria.getByRole("textbox").inputValue(), "5");

  host.say("remove");
  await heading(maria, "te ha sacado");
  await inspect(maria, "removed");
  host.say("readmit");
  await heading(maria, "mide");
  host.say("end");
  await text(maria, "Puesto 1");
  await inspect(maria, "podium");
  await heading(beto, "Para repasar");
  assert.deepEqual(faults, []);
});

test("a pupil gets the seat back from another browser, with the teacher's yes", async (t) => {
  const { teach, phone, faults } = await scene(t);
  const host = await teach(everyType);
  const [scanner, browser] = [await phone(host), await phone(host, { colorScheme: "dark" })];
  await type(scanner, "Ana");
  await heading(scanner, "Ana");
  host.say("lock");
  await text(browser, "La entrada está cerrada");
  await type(browser, "ana");
  await text(browser, "Ya hay alguien con ese nombre");
  await inspect(browser, "taken");
  await press(browser, "recuperar mi sitio");
  await heading(browser, "Avisa a tu profe");
  await inspect(browser, "claiming");
  host.say("no");
  await text(browser, "no lo ha confirmado");
  await type(browser, "Ana");
  await press(browser, "recuperar mi sitio");
  await heading(browser, "Avisa a tu profe");
  host.say("yes");
  await heading(browser, "¡Ya estás dentro, Ana!");
  await heading(scanner, "otro aparato");
  assert.deepEqual(faults, []);
});

test("a test shows no result until the teacher ends it", async (t) => {
  const { teach, phone, faults } = await scene(t);
  const host = await teach(everyType, "test");
  const page = await phone(host);
  await type(page, "Ana");
  await heading(page, "Ana");
  host.say("next");
  for (let number = 1; number <= 8; number++) {
    await text(page, `${number} de 8`);
    await press(page, "Saltar");
    await text(page, "Sin respuesta");
    await inspect(page, `test-${number}`);
    await press(page, "Siguiente");
  }
  await text(page, "cuando tu profe cierre el examen");
  await inspect(page, "test-finished");
  host.say("end");
  await heading(page, "Para repasar");
  assert.deepEqual(faults, []);
});
