// The theme and the text size, which all games on a site share.

import { byId } from "./dom";
import { Shelf } from "./shelf";

export class Settings {
  private readonly shelf = new Shelf([".settings"]);
  private readonly darkness = matchMedia("(prefers-color-scheme: dark)");

  /** It needs no body, so the page is never drawn in the wrong theme. */
  constructor() {
    this.darkness.addEventListener("change", () => this.apply());
    this.apply();
  }

  connect(): void {
    for (const choice of byId("theme").querySelectorAll("input")) {
      choice.checked = choice.value === this.theme;
      choice.addEventListener("change", () => this.change("theme", choice.value));
    }
    const size = byId("text-size", HTMLInputElement);
    size.value = this.size;
    size.addEventListener("input", () => this.change("size", size.value));
  }

  private get theme(): string {
    return this.shelf.get("theme") ?? "auto";
  }

  /** In percent. */
  private get size(): string {
    return this.shelf.get("size") ?? "100";
  }

  private change(key: string, value: string): void {
    this.shelf.set(key, value);
    this.apply();
  }

  private apply(): void {
    const isDark = this.theme === "auto" ? this.darkness.matches : this.theme === "dark";
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
    document.documentElement.style.setProperty("--scale", String(Number(this.size) / 100));
  }
}
