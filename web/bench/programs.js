// The two programs that the tests and the benchmark run. `WORLD` and `CHROMIUM` may give their paths.

import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @type {(...path: string[]) => string} */
export const repository = (...path) => join(fileURLToPath(new URL("../..", import.meta.url)), ...path);

export const WORLD = resolve(process.env.WORLD ?? repository("target/release/world"));

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("there is no `chromium` on the PATH: install it, or set CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
