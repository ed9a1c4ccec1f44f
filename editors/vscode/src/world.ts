// Running the `world` that is inside the extension.

import { execFile } from "node:child_process";
import { basename, join } from "node:path";
import * as vscode from "vscode";

export const BIN = join(__dirname, "..", "bin");
export const WORLD = join(BIN, process.platform === "win32" ? "world.exe" : "world");

/** The exit code for a pack with errors. */
const FAULT = 1;

/** What it prints. A failure's message is for the writer. */
export function output(folder: string, ...args: string[]): Promise<string> {
  const env = { ...process.env, NO_COLOR: "1" };
  return new Promise((resolve, reject) => {
    execFile(WORLD, args, { cwd: folder, env, maxBuffer: Infinity }, (error, stdout, stderr) => {
      if (!error) resolve(stdout);
      else if (error.code === FAULT) reject(new Error("The game has errors. Choose View > Problems to see them."));
      else reject(new Error(stderr.replace(/^error: /, "") || error.message));
    });
  });
}

/** As a task, whose terminal takes input and stays open afterwards. */
export async function runInTerminal(pack: string, command: string, ...flags: string[]): Promise<void> {
  const execution = new vscode.ProcessExecution(WORLD, [command, ...flags], { cwd: pack });
  const definition = { type: "world", command, pack };
  const task = new vscode.Task(
    definition,
    vscode.TaskScope.Workspace,
    `${command} ${basename(pack)}`,
    "world",
    execution,
  );
  task.presentationOptions = { clear: true, echo: false, focus: true, panel: vscode.TaskPanelKind.Dedicated };
  await vscode.tasks.executeTask(task);
}
