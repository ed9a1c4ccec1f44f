// A panel with a picture from `world map`, which is drawn again on each save.

import { basename } from "node:path";
import * as vscode from "vscode";
import { isInside } from "./packs";
import { output } from "./world";

const panels = new Map<string, vscode.WebviewPanel>();

export async function showMap(pack: string, title: string, ...flags: string[]): Promise<void> {
  const draw = () => output(pack, "map", "--format", "svg", ...flags);
  const [picture, key] = [await draw(), `${title} ${pack}`];
  const panel = panels.get(key) ?? open(pack, title, key, draw);
  panel.webview.html = page(title, picture);
  panel.reveal(undefined, true);
}

function open(pack: string, title: string, key: string, draw: () => Promise<string>): vscode.WebviewPanel {
  const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
  const panel = vscode.window.createWebviewPanel("world.map", `${title}: ${basename(pack)}`, beside);
  let newest: Promise<string> | undefined;
  const saves = vscode.workspace.onDidSaveTextDocument(async ({ uri }) => {
    if (!isInside(pack, uri)) return;
    const drawing = draw();
    newest = drawing;
    // While the pack has errors, the last picture stays.
    const picture = await drawing.catch(() => undefined);
    if (picture && drawing === newest && panels.get(key) === panel) panel.webview.html = page(title, picture);
  });
  panel.onDidDispose(() => {
    saves.dispose();
    panels.delete(key);
  });
  panels.set(key, panel);
  return panel;
}

/** As an image, in which nothing can run. It fits the panel, and a click shows it at full size. */
function page(title: string, svg: string): string {
  return `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
  img { margin-block: 1em; cursor: zoom-in; }
  input { position: fixed; opacity: 0; }
  :checked + img { max-width: none; max-height: none; cursor: zoom-out; }
</style>
<label>
  <input type="checkbox" aria-label="Full size">
  <img alt="${title}" src="data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}">
</label>`;
}
