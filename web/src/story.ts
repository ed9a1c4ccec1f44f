// The story so far. Text is only ever added at its end, so that a screen reader says each piece once.

import { button, byId, html, said } from "./dom";
import type { Exchange, Line, Passage } from "./engine";

/** Older exchanges are dropped, so that a long game stays quick. The transcript has them all. */
const MOST_EXCHANGES = 500;

export class Story {
  private readonly log = byId("story");
  private answers: HTMLButtonElement[] = [];
  private unread?: HTMLElement;
  private height = 0;

  constructor(private readonly answer: (number: number) => void) {
    this.log.addEventListener("scroll", () => this.measure());
    // A phone's keyboard, or a row of verbs, must not cover the last lines.
    new ResizeObserver(() => {
      if (!this.hasMore()) this.log.scrollTop = this.log.scrollHeight;
      this.measure();
    }).observe(this.log);
  }

  /** Shows what the player read on an earlier visit, before the log begins to speak. */
  recall(exchanges: Exchange[]): void {
    for (const exchange of exchanges) this.add(exchange);
    this.log.setAttribute("aria-live", "polite");
  }

  tell(exchanges: Exchange[]): void {
    const added = exchanges.map((exchange) => this.add(exchange));
    this.unread = added.findLast((element) => element.classList.contains("opening")) ?? added[0];
  }

  note(text: string): void {
    const lines: Line[] = [{ runs: [[text, false, false]], answer: null }];
    this.add({ line: null, beginsGame: false, passages: [{ style: "error", isTable: false, lines }] });
  }

  closeAnswers(): void {
    for (const answer of this.answers.splice(0)) answer.disabled = true;
  }

  /** To the end, or as near as leaves the start of the new text in view. */
  scroll(): void {
    if (this.unread) this.log.scrollTop = this.unread.offsetTop;
    this.unread = undefined;
    this.measure();
  }

  turnPage(pages: number): void {
    this.log.scrollBy({ top: pages * 0.85 * this.log.clientHeight });
  }

  private measure(): void {
    this.height = this.log.clientHeight;
    this.log.classList.toggle("has-more", this.hasMore());
  }

  /** Whether more than its padding lies below the height at which it was last measured. */
  private hasMore(): boolean {
    return this.log.scrollHeight - this.log.scrollTop - this.height > 16;
  }

  private add({ line, beginsGame, passages }: Exchange): HTMLElement {
    const element = html("div", { class: "exchange" });
    if (beginsGame) {
      element.classList.add("opening");
      const { cover } = byId("play").dataset;
      if (cover) element.append(html("img", { class: "cover", src: cover, alt: said("coverLabel") }));
    } else if (line !== null) {
      element.append(html("p", { class: "typed", dir: "auto" }, line));
    }
    element.append(...passages.map((passage) => this.passage(passage)));
    this.log.append(element);
    if (this.log.childElementCount > MOST_EXCHANGES) this.log.firstElementChild?.remove();
    return element;
  }

  private passage({ style, isTable, lines }: Passage): HTMLElement {
    if (style === "question") this.closeAnswers();
    const shown = isTable ? lines.map(row) : lines.map((line) => this.line(line, style === "heading" ? "h2" : "p"));
    return html("div", { class: `passage ${style}`, dir: "auto" }, ...shown);
  }

  private line({ runs, answer }: Line, tag: "h2" | "p"): HTMLElement {
    const pieces = runs.map(([text, isEmphatic, isStrong]) => {
      const piece = isEmphatic ? html("em", {}, text) : text;
      return isStrong ? html("strong", {}, piece) : piece;
    });
    if (answer === null) return html(tag, {}, ...pieces);
    const choice = button({ class: "answer" }, () => this.answer(answer), ...pieces);
    this.answers.push(choice);
    return html(tag, {}, choice);
  }
}

/** A line whose columns a terminal lines up with spaces. */
function row({ runs }: Line): HTMLElement {
  const text = runs.map(([piece]) => piece).join("");
  const [, label, rest] = text.match(/^(\S+(?: \S+)* {2,})(.*)$/) ?? [];
  return label && rest
    ? html("p", { class: "row" }, html("b", {}, label), html("span", {}, rest))
    : html("p", {}, text);
}
