// Which packs are in the workspace, and which of them the writer means.

import { basename, dirname, sep } from "node:path";
import * as vscode from "vscode";

export const MANIFESTS = "**/world.{yaml,yml}";
/** As `world validate` searches. The workflow of `world init` is a `world.yml` too. */
const NOT_SEARCHED = "**/{.*,node_modules,target}/**";

export const isInside = (folder: string, file: vscode.Uri): boolean =>
  file.scheme === "file" && file.fsPath.startsWith(folder + sep);

/** Their folders. */
export async function findPacks(): Promise<string[]> {
  const manifests = await vscode.workspace.findFiles(MANIFESTS, NOT_SEARCHED);
  return [...new Set(manifests.map((manifest) => dirname(manifest.fsPath)))].sort();
}

/** The innermost one that holds the file. */
export function packOf(packs: string[], file: vscode.Uri | undefined): string | undefined {
  return packs.findLast((pack) => file && isInside(pack, file));
}

/** The pack of the file, or the only one, or else the writer's choice. */
export async function choosePack(packs: string[], file: vscode.Uri | undefined): Promise<string | undefined> {
  if (packs.length === 0) throw new Error("There is no game in this folder. World: New Game makes one.");
  const obvious = packs.length === 1 ? packs[0] : packOf(packs, file);
  const choices = packs.map((pack) => ({ label: basename(pack), description: pack }));
  return obvious ?? (await vscode.window.showQuickPick(choices, { placeHolder: "Which game?" }))?.description;
}

/** The commands read the disk. */
export async function savePack(pack: string): Promise<void> {
  const edited = vscode.workspace.textDocuments.filter((file) => file.isDirty && isInside(pack, file.uri));
  const saved = await Promise.all(edited.map((file) => file.save()));
  if (saved.includes(false)) throw new Error("A file of the game could not be saved.");
}
