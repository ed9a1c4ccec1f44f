// Where the page starts, and so does its worker.

import { byId, said } from "./dom";
import { startEngine, unpack } from "./engine";
import { Game } from "./game";
import { giveHints } from "./hints";
import { Settings } from "./settings";
import { Shelf } from "./shelf";

async function start(settings: Settings): Promise<void> {
  settings.connect();
  const payload = await unpack();
  const shelf = new Shelf(byId("play").dataset.shelves?.split(" ") ?? []);
  const game = new Game(await startEngine(payload, shelf), payload, shelf);
  byId("play").inert = false;
  game.begin();
  performance.mark("ready");
}

function fail(message: string): void {
  byId("failure").textContent = message;
}

if (typeof document === "undefined") {
  giveHints();
} else {
  const settings = new Settings();
  addEventListener("DOMContentLoaded", async () => {
    const isTooOld = !("WebAssembly" in self && "DecompressionStream" in self);
    await start(settings).catch((error) => {
      fail(said(isTooOld ? "needsBrowser" : "broken"));
      throw error;
    });
    // Other errors may be those of a script that the site has added.
    addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail(said("broken")));
  });
}
