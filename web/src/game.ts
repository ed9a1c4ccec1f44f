// A game in its page: each line goes to the engine, and what comes back goes to every part that shows it.

import { byId, onPress, said } from "./dom";
import type { Engine, Frame, Payload } from "./engine";
import { askForHint } from "./hints";
import { Maps } from "./maps";
import { Menu } from "./menu";
import { showPanes } from "./panes";
import { Prompt } from "./prompt";
import type { Shelf } from "./shelf";
import { Story } from "./story";
import { Taps } from "./taps";

export class Game {
  private readonly story = new Story((number) => this.press(() => this.engine.submit(String(number))));
  private readonly prompt: Prompt;
  private readonly taps: Taps;
  private readonly maps: Maps;
  private stopThinking?: () => void;
  private hasChoices = false;
  private hasWarned = false;
  /** Whether the player last used a finger, for whom a focused prompt would bring up a keyboard. */
  private isTouching = matchMedia("(pointer: coarse)").matches;

  constructor(
    private readonly engine: Engine,
    private readonly payload: Payload,
    private readonly shelf: Shelf,
  ) {
    const send = (line: string) => this.press(() => engine.tap(line));
    this.taps = new Taps(engine, send);
    this.maps = new Maps(engine, send);
    this.prompt = new Prompt(engine, {
      submit: (line) => this.enter(line),
      suggest: (suggestions) => this.taps.suggest(suggestions),
    });
    const menu = new Menu(engine, { send, import: (name, text) => this.press(() => engine.importSave(name, text)) });

    const { undo, restart, hint } = engine.commands;
    for (const id of ["undo", "ending-undo"]) onPress(id, () => send(undo));
    for (const id of ["menu", "ending-load"]) onPress(id, () => menu.open());
    onPress("ending-restart", () => send(restart));
    onPress("hint", () => send(hint ?? ""));
    byId("hint").hidden = hint === undefined;
    onPress("stop", () => this.stopHint());
    onPress("show-panes", () => {
      byId("show-panes").setAttribute("aria-expanded", String(document.body.classList.toggle("with-panes")));
    });
    for (const dialog of document.querySelectorAll("dialog")) {
      // A press on the backdrop has the dialog itself for its target.
      dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
      dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
    }
    addEventListener("pointerdown", ({ pointerType }) => {
      this.isTouching = pointerType !== "mouse";
    });
    addEventListener("keydown", (event) => this.obey(event));
  }

  begin(): void {
    const opening = this.engine.opening();
    for (const { line } of opening.exchanges) this.prompt.remember(line);
    this.story.recall(opening.exchanges.splice(0, opening.exchanges.length - 1));
    this.show(opening);
    this.restoreFocus();
  }

  /** An empty line cancels a question, and otherwise reads on. */
  private enter(line: string): void {
    if (line.trim() || this.hasChoices) this.play(() => this.engine.submit(line));
    else this.story.turnPage(1);
  }

  private press(move: () => Frame): void {
    this.play(move);
    this.restoreFocus();
  }

  private play(move: () => Frame): void {
    this.stopHint();
    const frame = move();
    this.engine.keep();
    this.show(frame);
  }

  private show(frame: Frame): void {
    const panes = this.engine.panes();
    this.story.tell(frame.exchanges);
    this.hasChoices = panes.hasChoices;
    if (!panes.hasChoices) this.story.closeAnswers();
    if (!this.shelf.isLasting && (frame.hasSaved || !this.hasWarned)) {
      this.story.note(said("unkept"));
      this.hasWarned = true;
    }
    this.taps.show(panes);
    showPanes(panes, (thing) => this.taps.openThing(thing));
    if (frame.awaitsHint) this.think();
    this.maps.update(frame.walked);
    if (frame.showsMap) this.maps.enlarge();
    this.story.scroll();
  }

  private think(): void {
    const question = { ...this.payload, inquiry: this.engine.inquiry() };
    this.stopThinking = askForHint(question, (outlook) => this.advise(outlook, false));
    byId("thinking").textContent = said("thinking");
    byId("stop").hidden = false;
  }

  private stopHint(): void {
    if (!this.stopThinking) return;
    this.stopThinking();
    this.advise(undefined, true);
  }

  private advise(outlook: Uint8Array | undefined, wasStopped: boolean): void {
    const hadFocus = document.activeElement;
    this.stopThinking = undefined;
    byId("thinking").textContent = "";
    byId("stop").hidden = true;
    // Nothing else has changed, and the player may be using it.
    this.story.tell(this.engine.advise(outlook, wasStopped).exchanges);
    this.story.scroll();
    if (hadFocus === byId("stop")) this.restoreFocus();
  }

  /** What was pressed may be gone by now. */
  private restoreFocus(): void {
    if (document.querySelector("dialog[open]")) return;
    if (!this.isTouching) this.prompt.input.focus({ preventScroll: true });
    else if (document.activeElement === document.body) byId("dock").focus({ preventScroll: true });
  }

  private obey(event: KeyboardEvent): void {
    const { key, target } = event;
    const isInPrompt = target === this.prompt.input;
    // A keyboard on the screen types only into a field.
    this.isTouching &&= target instanceof HTMLInputElement;
    if (key === "Escape") {
      this.stopHint();
    } else if (isInPrompt && (key === "PageUp" || key === "PageDown")) {
      this.story.turnPage(key === "PageUp" ? -1 : 1);
      event.preventDefault();
    } else if (/^\S$/u.test(key) && !event.ctrlKey && !event.metaKey && !document.querySelector("dialog[open]")) {
      this.prompt.input.focus();
    }
  }
}
