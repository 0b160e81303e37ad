// The real program on loopback, and phones in a real browser.
//
// The browser knows the program under a made-up host name, because localhost would be a secure context, which a
// teacher's address is not. TRIADA_SHOTS names a folder for a picture of each screen that is inspected.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

const here = path.dirname(fileURLToPath(import.meta.url));
const build = process.env.TRIADA_BUILD ?? path.join(here, "../../build/release");
const hostName = "class.test";
const patience = 40_000;

export const everyType = path.join(here, "bank/every-type.xml");
export const quick = path.join(here, "bank/quick.xml");

/** Everything that a test starts, which ends with it. */
export async function scene(test) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "triada-web-"));
  const env = { ...process.env, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home };
  const browser = await chromium.launch({
    executablePath: process.env.TRIADA_CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: [
      `--host-resolver-rules=MAP ${hostName} 127.0.0.1, MAP * ~NOTFOUND`,
      "--no-proxy-server",
      "--disable-gpu",
      "--disable-quic",
    ],
  });
  const cleanUps = [() => browser.close()];
  const faults = [];
  test.after(async () => {
    for (const cleanUp of cleanUps) {
      await cleanUp();
    }
    fs.rmSync(home, { recursive: true });
  });

  async function start(program, parameters) {
    const child = spawn(path.join(build, program), parameters, { env, stdio: ["pipe", "pipe", "pipe"] });
    child.stderr.on("data", (bytes) => test.diagnostic(String(bytes).trim()));
    const ended = once(child, "exit");
    const stop = async (signal) => (child.kill(signal), (await ended)[0]);
    cleanUps.push(() => stop("SIGKILL"));
    const [link] = await Promise.race([once(readline.createInterface(child.stdout), "line"), ended]);
    return { port: Number(new URL(link).port), stop, say: (command) => child.stdin.write(`${command}\n`) };
  }

  return {
    serve: (...parameters) => start("triada", ["class", "serve", "--listen", "127.0.0.1", ...parameters]),
    teach: (...parameters) => start("scripted_teacher", parameters),
    report: () => JSON.parse(execFileSync(path.join(build, "triada"), ["class", "report", "last", "--json"], { env })),
    phone: (host, options) => openPhone(browser, host.port, faults, options),
    wifi: (host) => openWifi(host.port, cleanUps),
    /** Errors of the page's code, breaches of its policy, and requests to any other host. */
    faults,
  };
}

async function openPhone(browser, port, faults, { prepare, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 320, height: 568 },
    deviceScaleFactor: process.env.TRIADA_SHOTS ? 2 : 1,
    isMobile: true,
    hasTouch: true,
    locale: "es-ES",
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(patience);
  context.on("weberror", (failure) => faults.push(failure.error().stack));
  context.on("dialog", (dialog) => faults.push(`A dialog: ${dialog.message()}`));
  context.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
  context.on("request", (request) => new URL(request.url()).hostname === hostName || faults.push(request.url()));
  const page = await context.newPage();
  await prepare?.(page);
  await page.goto(`http://${hostName}:${port}/`);
  return page;
}

/** A way to the program that can go dead as Wi-Fi does: what is sent is lost, and neither side is told. */
async function openWifi(port, cleanUps) {
  const sockets = new Set();
  let working = true;
  const server = net.createServer((phone) => {
    const host = net.connect(port, "127.0.0.1");
    for (const [from, to] of [
      [phone, host],
      [host, phone],
    ]) {
      sockets.add(from);
      from.dead = !working;
      from.on("data", (bytes) => {
        if (!from.dead) {
          to.write(bytes);
        } else if (working && from === phone) {
          from.destroy(); // As a router does to a connection that it has forgotten.
        }
      });
      from.on("close", () => from.dead || to.end());
      from.on("error", () => {});
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  cleanUps.push(() => (sockets.forEach((socket) => socket.destroy()), server.close()));
  return {
    port: server.address().port,
    fail() {
      working = false;
      sockets.forEach((socket) => (socket.dead = true));
    },
    mend: () => (working = true),
  };
}

export async function type(page, text) {
  await page.getByRole("textbox").fill(text);
  await page.keyboard.press("Enter");
}

export async function press(page, ...names) {
  for (const name of names) {
    await page.getByRole("button", { name }).tap();
  }
}

export function heading(page, name) {
  return page.getByRole("heading", { name }).first().waitFor();
}

export function text(page, words) {
  return page.getByText(words).first().waitFor();
}

/** Holds the screen to WCAG 2.2 AA, as far as axe can tell, and to its width. */
export async function inspect(page, name) {
  await page.waitForFunction(() => [...document.images].every((image) => image.complete && image.naturalWidth > 0));
  if (process.env.TRIADA_SHOTS) {
    await page.screenshot({ path: path.join(process.env.TRIADA_SHOTS, `${name}.png`), fullPage: true });
  }
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.evaluate(axe.source);
  }
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await page.evaluate((values) => window.axe.run({ runOnly: values, preload: false }), tags);
  const found = violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html}`));
  assert.deepEqual(found, [], `${name}: ${found.join("\n")}`);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width, name);
}
