// The line that the player types, with its history and completion.

import { byId, onEnter, onPress } from "./dom";
import type { Engine } from "./engine";

interface Listener {
  submit(line: string): void;
  /** Each suggestion, with a way to take it. */
  suggest(suggestions: [string, () => void][]): void;
}

export class Prompt {
  readonly input = byId("prompt", HTMLInputElement);
  private readonly history: string[] = [];
  /** How many lines back the player has gone, and what they had typed before that. */
  private recalled = { back: 0, draft: "" };

  constructor(
    private readonly engine: Engine,
    private readonly listener: Listener,
  ) {
    onEnter(this.input, () => this.send());
    onPress("send", () => this.send());
    this.input.addEventListener("input", () => this.suggest());
    this.input.addEventListener("keydown", (event) => {
      const isPlain = !(event.shiftKey || event.ctrlKey || event.altKey || event.metaKey || event.isComposing);
      if (isPlain && this.obey(event.key)) event.preventDefault();
    });
  }

  remember(line: string | null): void {
    if (line?.trim() && line !== this.history.at(-1)) this.history.push(line);
  }

  private send(): void {
    const line = this.input.value;
    this.input.value = "";
    this.recalled = { back: 0, draft: "" };
    this.remember(line);
    this.listener.submit(line);
  }

  /** Says whether the key did anything. If Tab does not, it moves on as anywhere else. */
  private obey(key: string): boolean {
    if (key === "Tab") return this.complete();
    if (key !== "ArrowUp" && key !== "ArrowDown") return false;
    const draft = this.recalled.back === 0 ? this.input.value : this.recalled.draft;
    const back = Math.min(Math.max(this.recalled.back + (key === "ArrowUp" ? 1 : -1), 0), this.history.length);
    this.recalled = { back, draft };
    this.set(this.history[this.history.length - back] ?? draft);
    return true;
  }

  private complete(): boolean {
    const lines = this.completions().map(([, line]) => line);
    const [first = ""] = lines;
    let shared = first;
    while (!lines.every((line) => line.startsWith(shared))) shared = [...shared].slice(0, -1).join("");
    if (shared.length <= this.input.value.length) return false;
    this.set(lines.length === 1 ? `${shared} ` : shared);
    return true;
  }

  private suggest(): void {
    const take = (line: string) => () => {
      this.set(`${line} `);
      this.input.focus();
    };
    this.listener.suggest(this.completions().map(([option, line]) => [option, take(line)]));
  }

  /** Each option, with the whole line that it makes. */
  private completions(): [string, string][] {
    if (!this.input.value.trim()) return [];
    const [kept, options] = this.engine.complete(this.input.value);
    return options.map((option) => [option, kept + option]);
  }

  private set(line: string): void {
    this.input.value = line;
    this.suggest();
  }
}
