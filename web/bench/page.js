// A published page: its size, how soon it is ready, and a move in it beside the same move in the terminal's binary.
//
// The argument is a pack's folder, and by default the showcase's. The moves are those of its longest transcript.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launch, repository, WORLD } from "./programs.js";

const ROUNDS = 9;
/** How many times the game is played in one run, since a single game is lost in the binary's time to start. */
const GAMES = 20;

const pack = process.argv[2] ?? repository("worlds/showcase");
const transcripts = readdirSync(join(pack, "tests")).filter((name) => name.endsWith(".txt"));
const commands = transcripts.map((name) => readFileSync(join(pack, "tests", name), "utf8").match(/(?<=^> ).*/gm) ?? []);
// The last move ends the game, and with it the binary.
const lines = (commands.sort((a, b) => b.length - a.length)[0] ?? []).slice(0, -1);

/** @type {(times: number[]) => number} */
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1] ?? Number.NaN;

/** @type {(games: number) => number} */
function playNatively(games) {
  const input = `${lines.join("\n")}\nrestart\n`.repeat(games);
  const start = performance.now();
  execFileSync(WORLD, ["play", pack, "--format", "json"], { input, stdio: ["pipe", "ignore", "inherit"] });
  return performance.now() - start;
}

/**
 * Runs in an empty page. It plays as the binary does, one game after another, and gives the time of each.
 * @type {(given: {bindings: string, wasm: string, story: string, lines: string[], games: number}) => Promise<number[]>}
 */
async function playInEngine({ bindings, wasm, story, lines, games }) {
  /** @type {(letters: string) => Uint8Array} */
  const bytes = (letters) => Uint8Array.from(atob(letters), (letter) => letter.charCodeAt(0));
  /** @type {typeof import("../built/engine.js")} */
  const compiled = await import(URL.createObjectURL(new Blob([bindings], { type: "text/javascript" })));
  await compiled.default({ module_or_path: bytes(wasm) });
  const engine = new compiled.Engine(bytes(story), { get() {}, set() {}, delete() {}, newestFirst: () => [] });
  return Array.from({ length: games }, () => {
    const start = performance.now();
    for (const line of [...lines, "restart"]) JSON.parse(engine.submit(line));
    return performance.now() - start;
  });
}

/**
 * Runs in the game's page, and gives the time for all the lines.
 * @type {(lines: string[]) => Promise<number>}
 */
async function playInPage(lines) {
  const prompt = /** @type {HTMLInputElement} */ (document.getElementById("prompt"));
  let time = 0;
  for (const line of lines) {
    await new Promise(requestAnimationFrame);
    prompt.value = line;
    const start = performance.now();
    prompt.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    time += performance.now() - start;
  }
  return time;
}

const scratch = mkdtempSync(join(tmpdir(), "world-bench-"));
const [file, empty] = [join(scratch, "game.html"), join(scratch, "empty.html")];
execFileSync(WORLD, ["publish", pack, "--out", file]);
writeFileSync(empty, "<!doctype html><p>Ready.<script>document.body.offsetHeight; performance.mark('ready')</script>");

/** @type {(id: string, unpacker: string) => string} */
function unpacked(id, unpacker) {
  const input = Buffer.from(readFileSync(file, "utf8").match(`id="${id}"[^>]*>([^<]*)`)?.[1] ?? "", "base64");
  return execFileSync(unpacker, ["--decompress"], { input, maxBuffer: 2 ** 30 }).toString("base64");
}

/** @type {(page: import("playwright-core").Page, path: string) => Promise<number>} */
async function timeToReady(page, path) {
  await page.goto(pathToFileURL(path).href);
  await page.waitForFunction(() => performance.getEntriesByName("ready").length > 0, null, { polling: 500 });
  return page.evaluate(() => performance.getEntriesByName("ready")[0]?.startTime ?? Number.NaN);
}

const bindings = readFileSync(repository("web/built/engine.js"), "utf8");
const given = { bindings, wasm: unpacked("engine-data", "xz"), story: unpacked("story-data", "gzip"), lines };
const browser = await launch();
/** @type {Record<"empty" | "ready" | "resumed" | "native" | "engine" | "first" | "whole", number[]>} */
const times = { empty: [], ready: [], resumed: [], native: [], engine: [], first: [], whole: [] };
const moves = lines.length + 1;

/** @type {(use: (page: import("playwright-core").Page) => Promise<void>) => Promise<void>} */
async function inNewTab(use) {
  const page = await browser.newPage();
  // Chromium goes on working for a moment after it has made a tab.
  await page.waitForTimeout(1000);
  await use(page);
  await page.close();
}

for (let round = 0; round < ROUNDS; round++) {
  await inNewTab(async (page) => {
    times.empty.push(await timeToReady(page, empty));
  });
  await inNewTab(async (page) => {
    times.ready.push(await timeToReady(page, file));
    times.whole.push((await page.evaluate(playInPage, lines)) / lines.length);
    times.resumed.push(await timeToReady(page, file));
  });
  await inNewTab(async (page) => {
    times.native.push((playNatively(GAMES) - playNatively(0)) / GAMES / moves);
    const games = await page.evaluate(playInEngine, { ...given, games: GAMES });
    times.first.push((games[0] ?? Number.NaN) / moves);
    times.engine.push(games.reduce((sum, time) => sum + time) / GAMES / moves);
  });
}

/** @type {(name: string, run: number[], baseline?: number[]) => void} */
function row(name, run, baseline) {
  const time = median(run) < 2 ? `${(median(run) * 1000).toFixed(0)} µs` : `${median(run).toFixed(0)} ms`;
  console.log(`| ${name} | ${time} | ${baseline ? `${(median(run) / median(baseline)).toFixed(1)}x` : ""} |`);
}

console.log(`Chromium ${browser.version()}; the page has ${statSync(file).size} bytes; ${lines.length} moves\n`);
console.log("| Run | Time | Ratio |\n|---|--:|--:|");
row("an empty page is ready", times.empty);
row("the game is ready", times.ready, times.empty);
row("the game is ready again, after a reload at its end", times.resumed, times.empty);
row("a move in the binary", times.native);
row("a move in the page's engine", times.engine, times.native);
row("the same in its first game alone", times.first, times.native);
row("a move in the page, with the panes, layout and autosave", times.whole, times.native);
await browser.close();
rmSync(scratch, { recursive: true });
