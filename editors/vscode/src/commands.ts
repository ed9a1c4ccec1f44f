// What each entry of the command palette does.

import { basename, dirname, join } from "node:path";
import * as vscode from "vscode";
import { showMap } from "./map";
import { output, runInTerminal } from "./world";

export const ON_A_PACK: Record<string, (pack: string) => Promise<void>> = {
  // The terminal's panel is too low for the full screen.
  "world.play": (pack) => runInTerminal(pack, "play", "--plain", "--watch"),
  "world.prove": (pack) => runInTerminal(pack, "prove"),
  "world.test": (pack) => runInTerminal(pack, "test"),
  "world.publish": publish,
  "world.map": (pack) => showMap(pack, "Map"),
  "world.puzzles": (pack) => showMap(pack, "Puzzles", "--puzzles"),
};

export async function newGame(): Promise<void> {
  const chosen = await vscode.window.showOpenDialog({
    title: "Choose or make a folder for the game",
    openLabel: "Start a Game Here",
    canSelectFiles: false,
    canSelectFolders: true,
  });
  const place = chosen?.[0];
  if (!place) return;
  // So that a game's files are not strewn over a desktop.
  const isInUse = (await vscode.workspace.fs.readDirectory(place)).some(([name]) => !name.startsWith("."));
  const prompt = "That folder has other things in it. Name a new folder for the game, inside it.";
  const name = isInUse ? await vscode.window.showInputBox({ prompt, value: "my-game" }) : ".";
  if (!name) return;
  await output(place.fsPath, "init", "--", name);
  const folder = vscode.Uri.joinPath(place, name);
  if (vscode.workspace.getWorkspaceFolder(folder)) {
    await vscode.window.showTextDocument(vscode.Uri.joinPath(folder, "rooms.yaml"));
  } else {
    await vscode.commands.executeCommand("vscode.openFolder", folder);
  }
}

/** A notification would make `[a](command:b)` in a file's name a link that runs a command. */
export const withoutLinks = (text: string): string => text.replaceAll("](", "] (");

async function publish(pack: string): Promise<void> {
  const file = await vscode.window.showSaveDialog({
    title: "Publish the game",
    defaultUri: vscode.Uri.file(join(pack, "game.html")),
    filters: { "A web page": ["html"], "An archive for itch.io": ["zip"] },
  });
  if (!file) return;
  const report = await output(dirname(file.fsPath), "publish", pack, `--out=${basename(file.fsPath)}`);
  // From a remote workspace, a file has to be downloaded first.
  const choices = vscode.env.remoteName ? [] : ["Open"];
  if (await vscode.window.showInformationMessage(withoutLinks(report), ...choices)) await vscode.env.openExternal(file);
}
