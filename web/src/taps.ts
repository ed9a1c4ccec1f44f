// The rows under the prompt: the exits, and the things. A thing opens a row of verbs in their place.

import { button, byId, said } from "./dom";
import type { Engine, Panes, Shown, Tap } from "./engine";

export class Taps {
  private readonly exits = byId("exits");
  private readonly things = byId("things");
  private readonly heading = byId("things-heading");
  private around: Shown[] = [];
  private carried: Shown[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly send: (line: string) => void,
  ) {
    this.things.addEventListener("keydown", (event) => event.key === "Escape" && this.goBack());
  }

  show({ exits, around, carried }: Panes): void {
    const { look, wait } = this.engine.commands;
    const others = [look, wait].map((line) => button({ class: "chip plain" }, () => this.send(line), line));
    this.exits.replaceChildren(...exits.map((exit) => this.chip(exit)), ...others);
    this.exits.parentElement?.scrollTo(0, 0);
    [this.around, this.carried] = [around, carried];
    this.showThings();
  }

  suggest(suggestions: [string, () => void][]): void {
    const chips = suggestions.map(([label, take]) => button({ class: "chip" }, take, label));
    if (chips.length > 0) this.fill(said("suggestions"), chips);
    else this.showThings();
  }

  openThing({ thing, label }: Shown): void {
    const verbs = this.engine.taps(thing).map((tap) => this.chip(tap, label));
    this.open(label, verbs);
  }

  private showThings(): void {
    const chip = (shown: Shown) => button({ class: "chip" }, () => this.openThing(shown), shown.label);
    const openCarried = () => this.open(said("carried"), this.carried.map(chip));
    const carried = this.carried.length > 0 ? [button({ class: "chip plain more" }, openCarried, said("carried"))] : [];
    this.fill(said("things"), [...carried, ...this.around.map(chip)]);
  }

  private chip(tap: Tap, subject = ""): HTMLButtonElement {
    if ("line" in tap) return button({ class: "chip" }, () => this.send(tap.line), tap.label);
    const open = () =>
      this.open(
        `${subject}: ${tap.label}`,
        tap.taps.map((next) => this.chip(next)),
      );
    return button({ class: "chip" }, open, tap.label);
  }

  private open(heading: string, chips: HTMLButtonElement[]): void {
    const back = button({ class: "chip plain", "aria-label": said("back") }, () => this.goBack(), "‹");
    this.fill(heading, [back, ...chips], true);
    (chips[0] ?? back).focus({ preventScroll: true });
  }

  private goBack(): void {
    this.showThings();
    this.things.querySelector("button")?.focus();
  }

  private fill(heading: string, chips: HTMLButtonElement[], isOpened = false): void {
    this.heading.textContent = heading;
    byId("taps").classList.toggle("opened", isOpened);
    this.things.replaceChildren(...chips);
    this.things.parentElement?.scrollTo(0, 0);
  }
}
