// What stands around the story: the room and turn, what is carried, the quests, and the choices after an ending.

import { button, byId, html, said } from "./dom";
import type { Panes, Quest, Shown } from "./engine";

/** What each list last showed, so that a reader who is in one that has not changed keeps their place. */
const shownIn = new Map<string, string>();

export function showPanes(panes: Panes, openThing: (thing: Shown) => void): void {
  byId("room").textContent = panes.room;
  byId("progress").textContent = panes.progress;
  byId("undo").setAttribute("aria-disabled", String(!panes.canUndo));
  byId("outcome").textContent = panes.ending;
  byId("ending").hidden = panes.ending === null;
  byId("taps").hidden = panes.ending !== null;
  byId("quests-pane").hidden = panes.quests === null;

  const carried = (thing: Shown) =>
    html(
      "li",
      { style: `--depth: ${Math.min(thing.depth, 8)}` },
      button({}, () => openThing(thing), thing.label),
    );
  fill("carried", panes.carried, carried, said("nothingCarried"));
  const openFirst = panes.quests?.sort((a, b) => Number(a.done) - Number(b.done)) ?? [];
  fill("quests", openFirst, quest, said("noQuests"));
}

function quest({ title, description, done }: Quest): HTMLElement {
  const note = done ? html("span", { class: "unseen" }, ` (${said("done")})`) : html("small", {}, description);
  return html("li", { class: done ? "done" : "open" }, title, note);
}

function fill<T>(id: string, entries: T[], item: (entry: T) => HTMLElement, whenEmpty: string): void {
  const content = JSON.stringify(entries);
  if (shownIn.get(id) === content) return;
  shownIn.set(id, content);
  byId(id).replaceChildren(...(entries.length > 0 ? entries.map(item) : [html("li", { class: "none" }, whenEmpty)]));
}
