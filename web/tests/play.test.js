// Tapping, typing, the map and hints.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { HOMES, HOUSE, open, pack, publish, repository, scratch, world } from "./support.js";

const house = publish(pack(HOUSE));
const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

/** Forty switches, and a win that needs them to add up to a number that they cannot. */
const ENDLESS = {
  "world.yaml": "{format: 2, title: Sums, start: hall, counters: {sum: {max: 1000000000}}}",
  "rooms.yaml": JSON.stringify([
    {
      id: "hall",
      name: "Hall",
      description: "Levers.",
      actions: Array.from({ length: 40 }, (_, n) => ({
        verbs: ["pull"],
        words: [`lever${n}`],
        once: true,
        effects: [{ counter: { name: "sum", add: 2 * (1_000_003 + 7919 * n * n) } }],
        response: "Click.",
      })),
    },
  ]),
  "endings.yaml": "- {id: odd, outcome: win, when: [{counter: {name: sum, equals: 200000001}}], text: Odd.}",
};

for (const [home, sandbox] of Object.entries(HOMES)) {
  test(`a game can be won by tapping, which shows nothing unseen, ${home}`, async (t) => {
    const game = await open(t, house, { sandbox });
    const isShown = async (words) => (await game.frame.locator("#play").textContent()).includes(words);
    assert.deepEqual(await game.texts("#exits button"), ["east", "up", "look", "wait"]);
    assert.deepEqual(await game.texts("#things button"), ["rug", "gold coin", "red cup", "blue cup", "porter"]);
    assert.deepEqual([await isShown("loose"), await isShown("Kitchen")], [false, false]);

    assert.match(await game.press("east"), /^Kitchen/);
    await game.press("west", "gold coin", "take");
    assert.deepEqual(await game.texts("#progress"), ["Turn 3 · Score 5 of 5"]);
    await game.press("Carrying", "gold coin", "give to …", "porter");
    assert.equal((await game.texts(".typed")).at(-1), "give gold coin to porter");
    await game.press("porter", "talk");
    assert.match(await game.press("2. Are you paid?"), /Never\./);
    assert.ok(await game.button("1. Is it raining?").isDisabled());

    assert.deepEqual(await game.texts("#quests li"), ["Get richFind the gold."]);
    await game.press("rug", "examine", "loose panel", "open");
    assert.equal(await isShown("Vault"), false);
    assert.match(await game.press("west"), /Rich at last/);
    assert.deepEqual(await game.texts("#outcome, #quests li"), ["You have won", "Get rich (done)"]);
    assert.match(await game.press("Restart"), /^The House\n[\s\S]*is now 'autosave-1'/);
  });

  test(`hints lead to the win, and say when it is lost, ${home}`, async (t) => {
    const game = await open(t, house, { sandbox });
    assert.equal(await game.hint(), "Try 'open loose panel'.");
    await game.type("e. e. e. d");
    assert.equal(await game.hint(), "The game can no longer be won. Undo 1 move, to before 'd'.");
  });

  test(`a slow hint leaves the page working, and can be stopped, ${home}`, async (t) => {
    const game = await open(t, publish(pack(ENDLESS)), { sandbox });
    const [worker] = await Promise.all([game.page.waitForEvent("worker"), game.type("hint")]);
    assert.deepEqual(await game.texts("#thinking"), ["Thinking…"]);
    await game.press("Menu", "Close");
    const [reply] = await Promise.all([game.press("Stop"), worker.waitForEvent("close")]);
    assert.equal(reply, "Stopped looking for a hint.");
    await game.type("hint");
    assert.equal(await game.type("pull lever1"), "Click.");
    assert.deepEqual(await game.texts("#thinking"), [""]);
  });
}

test("the showcase is won by following its hints", async (t) => {
  const game = await open(t, publish(repository("worlds/showcase")));
  for (let moves = 0; !(await game.frame.isVisible("#ending")); moves++) {
    assert.ok(moves < 150);
    await game.type((await game.hint()).match(/^Try '(.*)'\.$/)[1]);
  }
  assert.deepEqual(await game.texts("#outcome"), ["You have won"]);
});

test("`--no-hints` leaves out the button, the completion and the answer", async (t) => {
  const game = await open(t, publish(pack(HOUSE), "--no-hints"));
  assert.equal(await game.button("Hint").count(), 0);
  await game.frame.fill("#prompt", "hi");
  assert.deepEqual(await game.texts("#things button"), ["hide"]);
  assert.equal(await game.type("hint"), "This game gives no hints.");
});

test("a number too large for 32 bits is still a number", async (t) => {
  const game = await open(t, house);
  await game.type("talk to porter");
  assert.equal(await game.type("99999999999"), await game.type("3"));
});

test("an answer can be tapped, and a tapped exit is no answer", async (t) => {
  const game = await open(t, house);
  await game.type("take cup");
  await game.frame.locator(".answer", { hasText: "blue cup" }).click();
  assert.deepEqual(await game.texts("#carried li"), ["blue cup"]);
  await game.type("x cup");
  assert.match(await game.press("east"), /^Kitchen/);
});

test("the prompt completes what has been seen, recalls lines, and never traps Tab", async (t) => {
  const { frame, page, texts, type } = await open(t, house);
  const after = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return frame.inputValue("#prompt");
  };
  const hasFocus = () => frame.evaluate(() => document.activeElement.id === "prompt");
  await type("look");
  await type("wait");
  assert.equal(await after("t", "a", "k", "e", " ", "g", "Tab"), "take gold coin ");
  assert.equal(await after("ArrowUp", "ArrowUp", "ArrowUp"), "look");
  assert.equal(await after("ArrowDown", "ArrowDown"), "take gold coin ");
  await frame.fill("#prompt", "x loo");
  assert.deepEqual([await after("Tab"), await hasFocus()], ["x loo", false]);
  await frame.fill("#prompt", "hi");
  assert.deepEqual(await texts("#things button"), ["hide", "hint"]);
  await frame.fill("#prompt", "x r");
  assert.deepEqual(await texts("#things button"), ["red cup", "rug"]);
  assert.deepEqual([await after("Tab", "Tab", "Enter"), await hasFocus()], ["x red cup ", true]);
});

for (const [reducedMotion, rooms] of [
  ["no-preference", ["Yard", "Pantry", "Kitchen", "Hall"]],
  ["reduce", ["Hall"]],
]) {
  test(`with motion at ${reducedMotion}, a walk puts the marker in ${rooms}`, async (t) => {
    const game = await open(t, house, { reducedMotion });
    await game.type("e. e. e");
    assert.deepEqual(await game.texts("#small-map .name"), ["Hall", "Kitchen", "Pantry", "Yard"]);
    await game.frame.evaluate(() => {
      const marker = document.getElementById("marker");
      const isUnder = (room) => room.style.translate === marker.style.translate;
      const room = () => [...document.querySelectorAll("#small-map .room")].find(isUnder).firstChild.textContent;
      window.passed = [];
      new MutationObserver(() => window.passed.push(room())).observe(marker, { attributeFilter: ["style"] });
    });
    await game.type("map");
    await game.frame.evaluate(() => window.passed.splice(0));
    await game.press("Hall");
    await game.frame.waitForFunction(() => window.passed.includes("Hall"));
    // The marker is in the yard already, so a browser need not report it.
    const passed = await game.frame.evaluate(() => window.passed);
    assert.deepEqual([...new Set([rooms[0], ...passed])], rooms);
  });
}

test("on a phone nothing overflows, and a tap brings up no keyboard", async (t) => {
  const game = await open(t, publish(repository("worlds/showcase")), PHONE);
  await game.button("Menu").tap();
  await game.frame.fill("#text-size", "200");
  for (const name of ["Close", "Map and belongings", "look"]) await game.button(name).tap();
  const found = await game.frame.evaluate(() => [
    [document.documentElement, document.getElementById("story")].map((it) => it.scrollWidth),
    document.activeElement.tagName,
  ]);
  assert.deepEqual(found, [[360, 360], "DIV"]);
});

test("long text is shown from its start, and a keyboard does not cover the end of the story", async (t) => {
  const game = await open(t, publish(repository("worlds/showcase")), PHONE);
  const story = game.frame.locator("#story");
  assert.deepEqual(await story.evaluate((it) => [it.scrollTop, it.className]), [0, "has-more"]);
  await game.type("wait");
  await game.page.setViewportSize({ width: 360, height: 400 });
  await game.frame.waitForFunction(
    (it) => {
      return it.clientHeight < 300 && it.scrollHeight - it.scrollTop - it.clientHeight < 2;
    },
    await story.elementHandle(),
  );
});

test("the theme and the text size are kept", async (t) => {
  const game = await open(t, house, { colorScheme: "dark" });
  const style = (property) =>
    game.frame.evaluate((property) => getComputedStyle(document.getElementById("story"))[property], property);
  assert.deepEqual([await style("colorScheme"), await style("fontSize")], ["dark", "19px"]);
  await game.press("Menu");
  await game.frame.getByLabel("Light").check();
  await game.frame.fill("#text-size", "200");
  await game.visit();
  assert.deepEqual([await style("colorScheme"), await style("fontSize")], ["light", "38px"]);
});

test("a writer's text stays text, and keeps its emphasis", async (t) => {
  const odd = `</title></script><!--<img src=x onerror="alert(1)"> &amp; \\{\\{story\\}\\}`;
  const shown = odd.replaceAll("\\", "");
  const files = {
    "world.yaml": { format: 2, title: shown, author: shown, blurb: shown, start: "den", intro: `*So* **${odd}**` },
    "rooms.yaml": [{ id: "den", name: shown, description: odd, items: ["b"] }],
    "items.yaml": [{ id: "b", name: "<b>box</b>" }],
    "quests.yaml": [{ id: "c", title: shown, description: odd, done_when: [{ flag: "never" }] }],
  };
  files["world.yaml"].messages = { "page-prompt": odd };
  const written = Object.entries(files).map(([name, content]) => [name, JSON.stringify(content)]);
  const game = await open(t, publish(pack(Object.fromEntries(written))));
  assert.equal(await game.page.title(), shown);
  assert.equal(await game.frame.getAttribute("#prompt", "placeholder"), shown);
  assert.equal(await game.frame.getAttribute("meta[name=author]", "content"), shown);
  for (const place of ["h1", "#room", "#story h2", "#story strong", "#small-map .name", "#quests small"]) {
    assert.deepEqual(await game.texts(place), [shown], place);
  }
  assert.deepEqual(await game.texts("#story em, #things button"), ["So ", "<b>box</b>"]);
  assert.equal(await game.frame.locator("img").count(), 0);
});

test("a German game has a German page, and can be tapped", async (t) => {
  const folder = join(scratch, "deutsch");
  world(["init", folder, "--language", "de"]);
  const game = await open(t, publish(folder));
  assert.equal(await game.frame.getAttribute("html", "lang"), "de");
  await game.press("Osten", "rostiger Schlüssel", "nimm", "Westen", "Bei dir", "rostiger Schlüssel", "benutz mit …");
  await game.press("grüne Tür");
  assert.equal((await game.texts(".typed")).at(-1), "benutz den rostigen Schlüssel mit der grünen Tür");
  await game.press("grüne Tür", "öffne", "Norden", "reife Birne", "nimm");
  assert.deepEqual(await game.texts("#outcome"), ["Du hast gewonnen"]);
});
