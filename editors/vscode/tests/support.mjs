// The packaged extension, installed in code-server on this machine and opened in Chromium.
// `CODE_SERVER` gives the path of conda-forge's code-server, which has its Node.js beside it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { setTimeout } from "node:timers/promises";
import { launch, repository } from "../../../web/bench/programs.js";

const PATIENCE = 60_000;
const CODE_SERVER = resolve(process.env.CODE_SERVER ?? repository("target/tools/bin/code-server"));
const SETTINGS = {
  "files.autoSave": "off",
  "files.hotExit": "off",
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  // So that the terminal's text is in the page.
  "terminal.integrated.gpuAcceleration": "off",
};

const home = mkdtempSync(join(tmpdir(), "world-vscode-"));
// With no `world` and no Rust on the PATH, and no shop for extensions to call.
const env = { HOME: home, PATH: `${dirname(CODE_SERVER)}:/usr/bin:/bin`, EXTENSIONS_GALLERY: "{}" };
const places = ["--user-data-dir", join(home, "data"), "--extensions-dir", join(home, "extensions")];
let server;
let address;
let browser;

before(async () => {
  mkdirSync(join(home, "data/User"), { recursive: true });
  writeFileSync(join(home, "data/User/settings.json"), JSON.stringify(SETTINGS));
  const extension = repository(`dist/world-${process.platform}-${process.arch}.vsix`);
  execFileSync(CODE_SERVER, [...places, "--install-extension", extension], { env });
  const flags = ["--auth", "none", "--bind-addr", "127.0.0.1:0", "--disable-telemetry", "--disable-update-check"];
  const options = { env, detached: true, stdio: ["ignore", "pipe", "ignore"] };
  server = spawn(CODE_SERVER, [...places, ...flags, "--disable-workspace-trust", "--disable-proxy"], options);
  for await (const line of createInterface(server.stdout)) {
    address = line.match(/listening on (http:\S+)/)?.[1];
    if (address) break;
  }
  server.stdout.resume();
  assert(address, "code-server did not start");
  browser = await launch();
});

after(async () => {
  await browser?.close();
  if (server) process.kill(-server.pid, "SIGKILL");
  // A terminal's shell writes its history as it ends.
  await eventually(() => rmSync(home, { recursive: true, force: true }));
});

/** A new folder, with the game of `world init` in each of these folders of it. */
export function workspace(name, ...packs) {
  const folder = join(home, name);
  mkdirSync(folder);
  for (const pack of packs) execFileSync(repository("editors/vscode/bin/world"), ["init", pack], { cwd: folder });
  return folder;
}

/** Tries until the assertions hold. */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE; ; await setTimeout(200)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export async function open(test, folder) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  test.after(() => page.close());
  page.setDefaultTimeout(PATIENCE);
  await page.goto(`${address}?folder=${encodeURIComponent(folder)}`);
  await page.locator(".explorer-folders-view").waitFor();
  return new Editor(page);
}

class Editor {
  constructor(page) {
    this.page = page;
    this.keys = page.keyboard;
    this.box = page.locator(".quick-input-box input");
  }

  /** Types in the box at the top, and takes the offer that has this text. */
  async pick(typed, offer) {
    await eventually(async () => {
      await this.keys.press("Escape");
      await this.keys.press("F1");
      await this.box.fill(typed, { timeout: 2000 });
      await this.offers().filter({ hasText: offer }).first().click({ timeout: 2000 });
    });
  }

  offers() {
    return this.page.locator(".quick-input-list .monaco-list-row");
  }

  command(title) {
    return this.pick(`>${title}`, title);
  }

  /** `place` may end in `:line:column`. */
  async goTo(place) {
    const name = place.split(":")[0].split("/").at(-1);
    await this.pick(place, name);
    await this.page.locator(`.monaco-editor.focused[data-uri$="${name}"]`).waitFor();
  }

  /** In a file that has only just opened, the key may have to be pressed again. */
  summon(key, selector) {
    const widget = this.page.locator(selector).first();
    return eventually(async () => {
      if (await widget.isVisible()) return;
      await this.keys.press(key);
      await widget.waitFor({ timeout: 5000 });
    });
  }

  /** Gives a path to the dialog that asks for one. */
  async answer(title, path, button) {
    await this.shows(".quick-input-title", title);
    await eventually(async () => assert.match(await this.box.inputValue(), /^\//));
    await eventually(async () => {
      await this.box.fill(path);
      await setTimeout(500);
      assert.equal(await this.box.inputValue(), path);
    });
    await this.page.locator(".quick-input-widget").getByRole("button", { name: button }).click();
  }

  async text(selector) {
    return (await this.page.locator(selector).allInnerTexts()).join("\n").replaceAll("\u00a0", " ");
  }

  shows(selector, pattern) {
    return eventually(async () => assert.match(await this.text(selector), pattern));
  }
}
