// Starts `world lsp` once the workspace has a pack, and registers the commands.

import { delimiter, join } from "node:path";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { newGame, ON_A_PACK, withoutLinks } from "./commands";
import { choosePack, findPacks, isInside, MANIFESTS, packOf, savePack } from "./packs";
import { BIN, WORLD } from "./world";

let client: LanguageClient | undefined;
let packs: string[] = [];

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const terminals = context.environmentVariableCollection;
  terminals.description = "Adds the `world` command";
  terminals.prepend("PATH", BIN + delimiter);

  const manifests = vscode.workspace.createFileSystemWatcher(MANIFESTS, false, true, false);
  context.subscriptions.push(
    manifests,
    manifests.onDidCreate(notePacks),
    manifests.onDidDelete(notePacks),
    // The watcher says nothing of the files in a folder that is moved.
    vscode.workspace.onDidRenameFiles(notePacks),
    vscode.workspace.onDidChangeWorkspaceFolders(notePacks),
    vscode.workspace.onDidOpenTextDocument(colourIfTranscript),
    vscode.window.onDidChangeActiveTextEditor(showButtons),
    register("world.init", newGame),
    ...Object.entries(ON_A_PACK).map(([name, run]) =>
      register(name, async (file) => {
        await notePacks();
        const pack = await choosePack(packs, file instanceof vscode.Uri ? file : activeFile());
        if (!pack) return;
        await savePack(pack);
        await run(pack);
      }),
    ),
  );
  await notePacks();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}

function register(name: string, run: (argument: unknown) => Promise<void>): vscode.Disposable {
  const report = (error: Error) => void vscode.window.showErrorMessage(withoutLinks(error.message));
  return vscode.commands.registerCommand(name, (argument: unknown) => run(argument).catch(report));
}

async function notePacks(): Promise<void> {
  packs = await findPacks();
  vscode.commands.executeCommand("setContext", "world.hasPack", packs.length > 0);
  vscode.workspace.textDocuments.forEach(colourIfTranscript);
  showButtons();
  if (client || packs.length === 0) return;
  // By name, since other extensions give these files other languages.
  const documentSelector = [{ scheme: "file", pattern: "**/*.{yaml,yml,ftl}" }];
  client = new LanguageClient("world", "World", { command: WORLD, args: ["lsp"] }, { documentSelector });
  await client.start();
}

const activeFile = (): vscode.Uri | undefined => vscode.window.activeTextEditor?.document.uri;

function showButtons(): void {
  vscode.commands.executeCommand("setContext", "world.isInPack", packOf(packs, activeFile()) !== undefined);
}

/** Not by a pattern in the manifest, which would claim the text files of every other project. */
function colourIfTranscript(file: vscode.TextDocument): void {
  const isInTests = packs.some((pack) => isInside(join(pack, "tests"), file.uri));
  if (isInTests && file.languageId === "plaintext" && /\.txt$/i.test(file.fileName)) {
    vscode.languages.setTextDocumentLanguage(file, "world-transcript");
  }
}
