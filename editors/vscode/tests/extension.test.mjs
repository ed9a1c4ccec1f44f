import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, open, workspace } from "./support.mjs";

const [PROBLEMS, TERMINAL, NOTICES] = [".markers-panel", ".xterm-rows", ".notification-list-item-message"];
const LANGUAGE = '[id="status.editor.mode"]';

const read = (...path) => readFileSync(join(...path), "utf8");
const edit = (path, old, text) => writeFileSync(path, read(path).replace(old, text));

test("a writer sees a slip, fixes it, completes an id and renames a room", async (t) => {
  const game = workspace("été à deux", ".");
  edit(join(game, "rooms.yaml"), "east: shed", "east: shde");
  const editor = await open(t, game);
  await editor.command("View: Focus Problems");
  await editor.shows(PROBLEMS, /there is no room `shde`/);

  await editor.goTo("rooms.yaml:8:12");
  await editor.summon("Control+.", ".action-widget");
  await editor.shows(".action-widget", /Change to `shed`/);
  await editor.keys.press("Enter");
  await editor.shows(PROBLEMS, /No problems/);

  await editor.keys.press("End");
  await editor.keys.press("Enter");
  await editor.keys.type("down: gar", { delay: 100 });
  await editor.shows(".suggest-widget .focused", /garden/);
  await editor.keys.press("Enter");
  await editor.shows(".view-lines", /down: garden/);

  await editor.goTo("items.yaml:4:9");
  await editor.summon("F2", ".rename-input");
  await editor.page.locator(".rename-input").fill("iron_key");
  await editor.keys.press("Enter");
  await eventually(() => {
    assert.match(read(game, "doors.yaml"), /key: iron_key/);
    assert.match(read(game, "rooms.yaml"), /east: shed\n {4}down: garden\n.*items: \[iron_key\]/s);
  });
});

test("the commands play, prove, test, map and publish the game of the open file", async (t) => {
  const folder = workspace("two games", "first", "second game");
  const game = join(folder, "second game");
  edit(join(game, "world.yaml"), "The Walled Garden", "Second Helping");
  const editor = await open(t, folder);

  await editor.command("World: Replay Transcripts");
  await editor.shows(".quick-input-list", /second game/);
  assert.equal(await editor.offers().count(), 2);
  await editor.offers().first().click();
  await editor.shows(TERMINAL, /1 passed/);

  await editor.goTo("second game/rooms.yaml:5:9");
  await editor.keys.type("Very ");
  await editor.page.locator(".editor-actions").getByRole("button", { name: "Prove" }).click();
  await editor.shows(TERMINAL, /Second Helping\s+Winnable\s+yes/);
  assert.match(read(game, "rooms.yaml"), /Very Muddy Lane/);

  await editor.command("World: Play");
  await editor.shows(TERMINAL, /Very Muddy Lane/);
  await editor.keys.type("east\n");
  await editor.shows(TERMINAL, /You can see a brass key/);

  const picture = async (name) => {
    const found = await Promise.all(
      editor.page.frames().map((frame) => frame.getByRole("img", { name, exact: true }).all()),
    );
    const image = found.flat()[0];
    assert(await image.evaluate((it) => it.naturalWidth > 0));
    return Buffer.from((await image.getAttribute("src")).split(",")[1], "base64").toString();
  };
  await editor.command("World: Show Map");
  await eventually(async () => assert.match(await picture("Map"), /Potting Shed/));
  await editor.goTo("second game/rooms.yaml:13:9");
  await editor.keys.type("<Old> ");
  await editor.keys.press("Control+s");
  await eventually(async () => assert.match(await picture("Map"), /&lt;Old&gt;/));
  await editor.command("World: Show Puzzle Chart");
  await eventually(async () => assert.match(await picture("Puzzles"), /brass.key/));

  await editor.goTo("second game/rooms.yaml");
  await editor.command("World: Publish");
  await editor.answer(/Publish the game/, join(folder, "[a](command:b).html"), "OK");
  await editor.shows(NOTICES, /\[a\] \(command:b\)\.html/);
  assert.match(read(folder, "[a](command:b).html"), /<title>Second Helping/);

  edit(join(game, "doors.yaml"), "key: brass_key", "key: lost");
  await editor.command("World: Publish");
  await editor.answer(/Publish the game/, join(folder, "broken.html"), "OK");
  await editor.shows(NOTICES, /The game has errors/);
  assert(!existsSync(join(folder, "broken.html")));
});

test("it leaves another project alone until a game is started there", async (t) => {
  const folder = workspace("no game");
  mkdirSync(join(folder, "tests"));
  writeFileSync(join(folder, "tests/notes.txt"), "> quoted\n");
  const editor = await open(t, folder);
  await editor.goTo("notes.txt");
  await editor.command("Developer: Show Running Extensions");
  // This one starts after all that a workspace's files can start.
  await editor.shows(".runtime-extensions-editor", /Merge Conflict/);
  assert.doesNotMatch(await editor.text(".runtime-extensions-editor"), /text adventures/);

  await editor.command("World: New Game");
  await editor.answer(/folder for the game/, `${folder}/`, "Start a Game Here");
  await editor.shows(".quick-input-message", /Name a new folder/);
  await editor.keys.type("game\n");
  await editor.shows(".view-lines", /Muddy Lane/);
  await editor.goTo("win.txt");
  await editor.shows(LANGUAGE, /World transcript/);
  const colour = (text) => editor.page.locator(".view-line span span", { hasText: text }).first().getAttribute("class");
  await eventually(async () => {
    assert.equal(new Set(await Promise.all([/^#/, /^>/, /^Muddy/].map(colour))).size, 3);
  });
  await editor.goTo("notes.txt");
  await editor.shows(LANGUAGE, /Plain Text/);

  await editor.command("Terminal: Create New Terminal");
  await editor.shows(TERMINAL, /no game.*[$#]/s);
  await editor.keys.type("world validate\n");
  await editor.shows(TERMINAL, /No problems/i);
  await editor.command("Developer: Show Running Extensions");
  await editor.shows(".runtime-extensions-editor", /text adventures/);

  const elsewhere = workspace("empty");
  await editor.command("World: New Game");
  await editor.answer(/folder for the game/, `${elsewhere}/`, "Start a Game Here");
  await editor.page.waitForURL(/empty/);
  await editor.shows(".explorer-folders-view", /rooms\.yaml/);
  assert.match(read(elsewhere, "world.yaml"), /format: 2/);
});
