// Saving, reloading, and files that go between the page and the terminal.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FRAME, HOMES, HOUSE, open, pack, publish, world } from "./support.js";

const house = publish(pack(HOUSE));
const edited = (from, to) => publish(pack({ ...HOUSE, "world.yaml": HOUSE["world.yaml"].replace(from, to) }));
const UNKEPT = /will not keep your saves/;

for (const [home, sandbox] of [["from a disk"], ["in a frame that has storage", `${FRAME} allow-same-origin`]]) {
  test(`a reload keeps the story, the saves, the history and undo, ${home}`, async (t) => {
    const game = await open(t, house, { sandbox });
    for (const line of ["take coin", "save rich", "east"]) await game.type(line);
    const story = await game.story();
    assert.doesNotMatch(story, UNKEPT);
    await game.visit();
    assert.equal(await game.story(), `${story}\nYour game goes on from where you left it.`);
    await game.frame.press("#prompt", "ArrowUp");
    assert.equal(await game.frame.inputValue("#prompt"), "east");
    await game.press("Undo", "Undo");
    assert.deepEqual(await game.texts("#carried li"), ["nothing"]);
    assert.match(await game.press("Menu", "Load: rich"), /^Loaded 'rich'/);
    assert.deepEqual(await game.texts("#carried li"), ["gold coin"]);
  });
}

test("where storage is blocked the game says so, and saves last for the visit", async (t) => {
  const game = await open(t, house, { sandbox: FRAME });
  assert.match(await game.story(), UNKEPT);
  await game.press("Menu");
  await game.frame.fill("#save-name", "Start");
  assert.equal(await game.press("Save"), "Saved as 'start'.");
  assert.match((await game.texts(".exchange")).at(-1), UNKEPT);
  await game.type("east");
  assert.match(await game.type("load start"), /^Loaded 'start'.\nHall/);
  await game.type("east");
  await game.visit();
  assert.deepEqual(await game.texts("#room"), ["Hall"]);
});

test("where storage is full the game says so, and keeps the saves that it has", async (t) => {
  const game = await open(t, house);
  await game.type("save first");
  await game.frame.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(String(size), "x".repeat(size));
      } catch {}
    }
  });
  await game.type("take all");
  assert.match(await game.story(), UNKEPT);
  await game.visit();
  assert.match(await game.type("load first"), /^Loaded 'first'/);
});

test("games on one site keep apart, and a game keeps its saves when it is retitled or given an IFID", async (t) => {
  const game = await open(t, house, { sandbox: `${FRAME} allow-same-origin` });
  const roomIn = async (page) => {
    await game.visit(page);
    return (await game.texts("#room"))[0];
  };
  await game.type("east");
  assert.equal(await roomIn(edited("11111111", "99999999")), "Hall");
  await game.type("up");
  assert.equal(await roomIn(house), "Kitchen");
  assert.equal(await roomIn(edited("The House", "A Mansion")), "Kitchen");

  assert.equal(await roomIn(edited(/The House, ifid: [^,]*/, "Flat")), "Hall");
  await game.type("up");
  assert.equal(await roomIn(edited(/The House, ifid: 11111111/, "Flat, ifid: 77777777")), "Attic");
});

for (const [home, sandbox] of Object.entries(HOMES)) {
  test(`saves go between the page and the terminal, ${home}`, async (t) => {
    const [folder, saves] = [pack(HOUSE), pack({ "notes.txt": "" })];
    const play = (input) => world(["play", folder, "--save-dir", saves], input);
    const game = await open(t, house, { sandbox });
    await game.type("take coin. east. save mine");
    await game.press("Menu");
    const { name, text } = await game.download("Export: mine");
    await game.press("Close");
    play("take coin. east. save same\n");
    assert.deepEqual([name, text], ["mine.yaml", readFileSync(join(saves, "same.yaml"), "utf8")]);

    writeFileSync(join(saves, name), text);
    play("load mine\neast\nsave mine\n");
    const further = readFileSync(join(saves, name), "utf8");
    assert.match(await game.import(name, further), /^Loaded 'mine-2'.\nPantry/);
    const fromNotepad = Buffer.from(`\ufeff${further.replaceAll("\n", "\r\n")}`, "utf16le");
    assert.match(await game.import(name, fromNotepad), /^Loaded 'mine-2'.\nPantry/);
    assert.equal(
      await game.import("x.yaml", HOUSE["world.yaml"]),
      "The file 'x.yaml' is not a saved game, or is damaged.",
    );
    assert.match(await game.type("load mine"), /Kitchen/);
  });

  test(`\`world test\` replays the transcript, ${home}`, async (t) => {
    const game = await open(t, house, { sandbox });
    for (const line of ["take cup", "2", "* a typo here", "save", "east", "saves", "load", "up"]) await game.type(line);
    if (!sandbox) await game.visit();
    await game.hint();
    await game.press("Undo", "Menu");
    const { name, text } = await game.download("Download transcript");
    assert.match(text, /^The House\n[\s\S]*> \* a typo here\n[\s\S]*\n# > hint\n\n> undo\n/);
    assert.match(world(["test", pack({ ...HOUSE, [`tests/${name}`]: text })]), /1 passed/);
  });
}
