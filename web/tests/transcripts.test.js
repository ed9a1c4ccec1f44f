// Every transcript of every example game, typed into its page.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { HOMES, open, publish, repository } from "./support.js";

const lines = (text) => text.split("\n").flatMap((line) => line.trimEnd() || []);

for (const { name } of readdirSync(repository("worlds"), { withFileTypes: true }).filter((it) => it.isDirectory())) {
  const page = publish(repository("worlds", name));

  test(`the page of ${name} is at most 1.2 MB`, () => assert.ok(statSync(page).size <= 1_200_000));

  for (const file of readdirSync(repository("worlds", name, "tests"))) {
    const transcript = lines(readFileSync(repository("worlds", name, "tests", file), "utf8"));
    const expected = transcript.filter((line) => !line.startsWith("#"));
    for (const [home, sandbox] of Object.entries(HOMES)) {
      test(`${name}/${file} reads as in the terminal, ${home}`, async (t) => {
        const game = await open(t, page, { sandbox });
        const opening = await game.last();
        const shown = expected[0].startsWith(">") ? [] : [opening];
        for (const line of expected.filter((line) => line.startsWith(">"))) {
          shown.push(line, await game.type(line.slice(2)));
        }
        assert.deepEqual(lines(shown.join("\n")), expected);
      });
    }
  }
}
