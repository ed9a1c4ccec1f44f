// Publishing games, and opening them in Chromium: from a disk, or in a frame of a site on this machine.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, repository, WORLD } from "../bench/programs.js";

export { repository };

export const scratch = mkdtempSync(join(tmpdir(), "world-page-"));
/** Storage is blocked in the frame, as it is not given the origin of its site. */
export const FRAME = "allow-scripts allow-downloads";
export const HOMES = { "from a disk": undefined, "in a sandboxed frame": FRAME };

let browser;
let files = 0;
const site = createServer((request, response) => {
  const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
  const sandbox = searchParams.get("sandbox");
  const frame = `<link rel="icon" href="data:,"><body style="margin: 0">
    <iframe sandbox="${sandbox}" src="${pathname}" style="width: 100vw; height: 100vh; border: 0"></iframe>`;
  response.setHeader("content-type", "text/html");
  response.end(sandbox ? frame : readFileSync(join(scratch, basename(pathname))));
});

before(async () => {
  browser = await launch();
  await new Promise((listening) => site.listen(0, "127.0.0.1", listening));
});

after(async () => {
  await browser.close();
  site.close();
  rmSync(scratch, { recursive: true });
});

export function world(args, input = "") {
  return execFileSync(WORLD, args, { input, encoding: "utf8", stdio: "pipe" });
}

/** Writes a pack, given each file's path and content. */
export function pack(contents) {
  const folder = join(scratch, `pack-${files++}`);
  for (const [path, content] of Object.entries(contents)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function publish(folder, ...flags) {
  const file = join(scratch, `game-${files++}.html`);
  world(["publish", folder, "--out", file, ...flags]);
  return file;
}

/** The test fails if the page reports an error, or asks the network for anything. */
export async function open(test, file, { sandbox, before, ...options } = {}) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const faults = [];
  let address;
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    const isOwn = /^(blob|data):/.test(request.url()) || request.url().split("?")[0] === address;
    if (!isOwn) faults.push(request.url());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  page.setDefaultTimeout(30_000);
  if (before) await page.addInitScript(before);

  const game = {
    page,
    async visit(next = file) {
      address = sandbox ? `http://127.0.0.1:${site.address().port}/${basename(next)}` : pathToFileURL(next).href;
      await page.goto(sandbox ? `${address}?sandbox=${sandbox}` : address);
      game.frame = page.frames().at(-1);
      await game.frame.locator("#play:not([inert])").waitFor();
    },
    /** Returns the reply. */
    async type(line) {
      await game.frame.fill("#prompt", line);
      await page.keyboard.press("Enter");
      return game.last();
    },
    /** Presses each button in turn, and returns the last reply. */
    async press(...names) {
      for (const name of names) await game.button(name).click();
      return game.last();
    },
    button: (name) => game.frame.getByRole("button", { name, exact: true }).first(),
    texts: (selector) => game.frame.locator(selector).allTextContents(),
    story: async () => (await game.texts("#story p, #story h2")).join("\n"),
    /** Without what the page adds when saves will not last. */
    last: () =>
      game.frame.evaluate(() => {
        const isWarning = (exchange) => exchange.textContent === document.getElementById("words").dataset.unkept;
        const exchange = [...document.querySelectorAll(".exchange")].findLast((it) => !isWarning(it));
        return [...exchange.querySelectorAll(".passage > *")].map((line) => line.textContent).join("\n");
      }),
    async hint() {
      await game.press("Hint");
      await game.frame.locator("#stop").waitFor({ state: "hidden" });
      return game.last();
    },
    /** Presses a button, and returns the name and text of the file that it gives. */
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent("download"), game.button(name).click()]);
      return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
    },
    async import(name, content) {
      const told = await game.frame.locator(".exchange").count();
      await game.press("Menu");
      const [picker] = await Promise.all([page.waitForEvent("filechooser"), game.button("Import a save").click()]);
      await picker.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
      await game.frame.locator(".exchange").nth(told).waitFor();
      return game.last();
    },
  };
  await game.visit();
  return game;
}

/** A hall with two doors, a talking person, a dark cellar and a secret. */
export const HOUSE = {
  "world.yaml": `{format: 2, title: The House, ifid: 11111111-2222-4333-8444-555555555555, start: hall,
    intro: "It is *very* **late**."}`,
  "rooms.yaml": `
- id: hall
  name: Hall
  description: A rug lies by the stairs.
  items: [rug, panel, coin, red_cup, blue_cup, porter]
  exits:
    east: kitchen
    up: attic
    west: {to: vault, hidden: true, requires: [{flag: found}]}
- {id: kitchen, name: Kitchen, description: Cold., exits: {west: hall, east: pantry}}
- {id: pantry, name: Pantry, description: Bare., exits: {west: kitchen, east: yard}}
- {id: yard, name: Yard, description: Wet., exits: {west: pantry, down: {to: well, one_way: true}}}
- {id: well, name: Well, description: Deep.}
- {id: attic, name: Attic, description: Dusty., exits: {down: hall}}
- {id: vault, name: Vault, description: Gold., exits: {east: hall}}`,
  "items.yaml": `
- {id: rug, name: rug, scenery: true, description: It does not quite hide a loose panel.}
- id: panel
  name: loose panel
  scenery: true
  actions: [{verbs: [open], effects: [{set: found}], response: A way opens.}]
- {id: coin, name: gold coin, points: 5}
- {id: red_cup, name: red cup}
- {id: blue_cup, name: blue cup}
- id: porter
  name: porter
  person:
    topics:
      - {id: rain, words: [rain], say: Is it raining?, response: Always.}
      - {id: pay, words: [pay], say: Are you paid?, response: Never.}`,
  "quests.yaml": "- {id: rich, title: Get rich, description: Find the gold., done_when: [{in: vault}]}",
  "endings.yaml": "- {id: gold, outcome: win, when: [{in: vault}], text: Rich at last.}",
};
