// Playing with a screen reader, or by keyboard alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { HOUSE, open, pack, publish, repository } from "./support.js";

const house = publish(pack(HOUSE));
const showcase = publish(repository("worlds/showcase"));

async function assertAccessible({ frame }, when) {
  await frame.evaluate(axe.source);
  const { violations, passes } = await frame.evaluate(() => window.axe.run());
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(found, [], when);
  assert.ok(passes.some(({ id }) => id === "color-contrast"));
}

for (const colorScheme of ["light", "dark"]) {
  for (const width of [360, 768, 1280]) {
    test(`axe finds nothing at ${width} pixels in the ${colorScheme} theme`, async (t) => {
      const game = await open(t, showcase, { colorScheme, viewport: { width, height: 800 } });
      await assertAccessible(game, "at the start");
      await game.visit(house);
      for (const line of ["help", "e. w. u. d", "take coin", "save", "talk to porter"]) await game.type(line);
      if (width === 360) await game.press("Map and belongings");
      await game.press("rug");
      await assertAccessible(game, "in play");
      await game.press("Menu");
      await assertAccessible(game, "in the menu");
      await game.press("Close", "Enlarge the map");
      await assertAccessible(game, "in the map");
      await game.press("Close");
      await game.type("open panel. w");
      await assertAccessible(game, "after an ending");
    });
  }
}

test("new text is announced once, and what was read before a reload is not", async (t) => {
  // Notes what a screen reader is told: text that is added to a live region.
  const before = () => {
    window.announced = [];
    new MutationObserver((changes) => {
      let isLogLive = document.getElementById("story")?.ariaLive === "polite";
      isLogLive &&= !changes.some(({ attributeName }) => attributeName === "aria-live");
      for (const { target, attributeName, addedNodes } of changes) {
        isLogLive ||= attributeName === "aria-live";
        const region = target.closest?.("[aria-live], [role=log], [role=status], [role=alert]");
        if (region && (region.id !== "story" || isLogLive)) {
          window.announced.push(...[...addedNodes].map((node) => node.textContent));
        }
      }
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["aria-live"] });
  };
  const game = await open(t, house, { before });
  const announced = () => game.frame.evaluate(() => window.announced.splice(0));
  assert.deepEqual(await announced(), await game.texts(".exchange"));
  await game.type("talk to porter");
  await game.press("1. Is it raining?", "east");
  assert.deepEqual(await announced(), (await game.texts(".exchange")).slice(1));
  await game.hint();
  assert.deepEqual(await announced(), ["hint", "Thinking…", "Try 'go west'."]);
  await game.visit();
  assert.deepEqual(await announced(), ["Your game goes on from where you left it."]);
});

test("a keyboard reaches the things, the map and the menu, and comes back to the prompt", async (t) => {
  const game = await open(t, house);
  const focused = () =>
    game.frame.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  const choose = async (...names) => {
    for (const name of names) {
      for (let tabs = 0; !(await focused()).startsWith(name); tabs++) {
        assert.ok(tabs < 40, `Tab never reaches ${name}`);
        await game.page.keyboard.press("Tab");
      }
      await game.page.keyboard.press("Enter");
    }
    assert.equal(await focused(), "What do you do?");
    return game.last();
  };
  assert.match(await choose("gold coin", "take"), /gold coin|Taken/);
  assert.match(await choose("east"), /^Kitchen/);
  assert.match(await choose("Enlarge the map", "Hall"), /A rug/);
  assert.equal(await choose("Menu", "Save"), "Saved as 'quicksave'.");
  await game.frame.focus("#story");
  await game.page.keyboard.type("up\n");
  assert.match(await game.last(), /^Attic/);
});
