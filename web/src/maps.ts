// The small map, on which the marker walks, and the large one, in which a keyboard can reach every room.

import { button, byId, html, onPress, prefersStillness } from "./dom";
import type { Chart, Engine, Place } from "./engine";
import { bounds, centre, drawFloor, setDown } from "./floor";

const STEP_MILLISECONDS = 300;

export class Maps {
  private readonly small = byId("small-map");
  private readonly dialog = byId("map-dialog", HTMLDialogElement);
  private readonly floors = byId("floors", HTMLSelectElement);
  private chart: Chart = { here: 0, places: [], floors: {} };
  /** Where the marker last stood. In a room that is kept off the map, the map stays there. */
  private focus?: Place;
  private nextStep = 0;

  constructor(
    private readonly engine: Engine,
    private readonly send: (line: string) => void,
  ) {
    onPress("enlarge", () => this.enlarge());
    this.floors.addEventListener("change", () => this.drawLarge(Number(this.floors.value)));
    new ResizeObserver(() => this.pan()).observe(this.small);
  }

  /** `walked` has the rooms through which the marker is to go. */
  update(walked: number[]): void {
    clearTimeout(this.nextStep);
    const before = JSON.stringify(this.chart.places);
    this.chart = this.engine.chart();
    this.walk(prefersStillness() ? [] : walked, JSON.stringify(this.chart.places) !== before);
  }

  enlarge(): void {
    const { floors, here, places } = this.chart;
    const topFirst = Object.entries(floors).sort(([a], [b]) => Number(b) - Number(a));
    this.floors.replaceChildren(...topFirst.map(([floor, name]) => html("option", { value: floor }, name)));
    this.floors.hidden = topFirst.length < 2;
    const floor = (this.place(here) ?? this.focus ?? places[0])?.cell.floor ?? 0;
    this.floors.value = String(floor);
    this.dialog.showModal();
    this.drawLarge(floor);
  }

  private walk([room = this.chart.here, ...ahead]: number[], hasChanged: boolean): void {
    const place = this.place(room);
    const lastFloor = this.focus?.cell.floor;
    this.focus = place ?? this.place(this.focus?.room) ?? this.chart.places[0];
    const isNewFloor = lastFloor !== this.focus?.cell.floor;
    if (hasChanged || isNewFloor) this.drawSmall();
    this.small.classList.toggle("still", isNewFloor);
    byId("marker").hidden = !place;
    if (place) setDown(byId("marker"), place.cell);
    this.pan();
    if (ahead.length > 0) this.nextStep = setTimeout(() => this.walk(ahead, false), STEP_MILLISECONDS);
  }

  private drawSmall(): void {
    const floor = this.focus?.cell.floor ?? 0;
    const box = ({ line }: Place) => {
      const room = html("div", { class: "room" });
      if (line) room.addEventListener("click", () => this.send(line));
      return room;
    };
    byId("small-floor").replaceChildren(...drawFloor(this.placesOn(floor), box));
    byId("floor-name").textContent = Object.keys(this.chart.floors).length > 1 ? (this.chart.floors[floor] ?? "") : "";
  }

  /** Around the whole floor if that fits, or else as near as it can be to centring the marker. */
  private pan(): void {
    if (!this.focus) return;
    const { left, top, right, bottom } = bounds(this.placesOn(this.focus.cell.floor));
    const sheet = byId("small-sheet");
    const scale = Number(getComputedStyle(sheet).scale);
    const middle = (wanted: number, start: number, end: number, size: number) =>
      end - start <= size ? (start + end) / 2 : Math.min(Math.max(wanted, start + size / 2), end - size / 2);
    const [x, y] = centre(this.focus.cell);
    const across = middle(x, left, right, this.small.clientWidth / scale);
    const down = middle(y, top, bottom, this.small.clientHeight / scale);
    sheet.style.translate = `${-across * scale}px ${-down * scale}px`;
  }

  private drawLarge(floor: number): void {
    const places = this.placesOn(floor);
    const sheet = byId("large-sheet");
    const box = ({ line, room }: Place) => {
      const goTo = () => {
        if (!line) return;
        this.dialog.close();
        if (room !== this.chart.here) this.send(line);
      };
      const element = button({ class: "room" }, goTo);
      if (!line) element.setAttribute("aria-disabled", "true");
      if (room === this.chart.here) element.setAttribute("aria-current", "location");
      return element;
    };
    sheet.replaceChildren(...drawFloor(places, box));
    if (places.length === 0) return;
    const { left, top, right, bottom } = bounds(places);
    byId("large-extent").style.cssText = `width: ${right - left}px; height: ${bottom - top}px`;
    sheet.style.translate = `${-left}px ${-top}px`;
    sheet.querySelector("[aria-current]")?.scrollIntoView({ block: "center", inline: "center" });
  }

  private place(room: number | undefined): Place | undefined {
    return this.chart.places.find((place) => place.room === room);
  }

  /** In reading order. */
  private placesOn(floor: number): Place[] {
    const places = this.chart.places.filter(({ cell }) => cell.floor === floor);
    return places.sort((a, b) => a.cell.y - b.cell.y || a.cell.x - b.cell.x);
  }
}
