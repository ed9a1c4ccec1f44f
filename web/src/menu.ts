// The menu: saves, the transcript, help and restarting. Each closes it, so that the story can give the answer.

import { button, byId, download, html, onEnter, onPress, said } from "./dom";
import type { Engine, SavedGame } from "./engine";

interface Listener {
  send(line: string): void;
  import(name: string, text: string): void;
}

export class Menu {
  private readonly dialog = byId("menu-dialog", HTMLDialogElement);

  constructor(
    private readonly engine: Engine,
    private readonly listener: Listener,
  ) {
    const { save, help, restart } = engine.commands;
    const name = byId("save-name", HTMLInputElement);
    const saveGame = () => {
      this.send(`${save} ${name.value}`);
      name.value = "";
    };
    onEnter(name, saveGame);
    onPress("save", saveGame);
    onPress("help", () => this.send(help));
    onPress("restart", () => this.send(restart));
    onPress("transcript", () => download("transcript.txt", engine.transcript()));

    const picker = byId("import-file", HTMLInputElement);
    onPress("import", () => picker.click());
    picker.addEventListener("change", () => {
      const [file] = picker.files ?? [];
      if (!file) return;
      // Unlike `file.text()`, it reads UTF-16 too.
      const reader = new FileReader();
      reader.onloadend = () => {
        picker.value = "";
        this.dialog.close();
        listener.import(file.name, String(reader.result ?? ""));
      };
      reader.readAsText(file);
    });
  }

  open(): void {
    byId("saves").replaceChildren(...this.engine.saves().map((save) => this.row(save)));
    this.dialog.showModal();
  }

  private row({ key, name, progress }: SavedGame): HTMLElement {
    const load = () => this.send(`${this.engine.commands.load} ${name}`);
    const exportSave = () => download(`${key}.yaml`, this.engine.exportSave(key) ?? "");
    const action = (verb: string, act: () => void) => button({ "aria-label": `${verb}: ${name}` }, act, verb);
    const about = html("span", {}, html("b", {}, name), html("small", {}, progress));
    return html("li", {}, about, action(said("load"), load), action(said("export"), exportSave));
  }

  private send(line: string): void {
    this.dialog.close();
    this.listener.send(line);
  }
}
