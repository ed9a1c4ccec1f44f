// One floor of the map, drawn around the origin: rooms as boxes of text, and the ways between them beneath.

import { html, svg } from "./dom";
import type { Cell, Place, Way } from "./engine";

export type Point = [x: number, y: number];
export type Bounds = { left: number; top: number; right: number; bottom: number };

/** From one room to the next, and a room's own size, in pixels. */
const PITCH: Point = [124, 76];
const ROOM: Point = [92, 44];
const STEPS: Record<string, Point> = {
  north: [0, -1],
  northeast: [1, -1],
  east: [1, 0],
  southeast: [1, 1],
  south: [0, 1],
  southwest: [-1, 1],
  west: [-1, 0],
  northwest: [-1, -1],
};
const SIGNS: Record<string, string> = { up: "▲", down: "▼", in: "◆", out: "◆" };

export function centre({ x, y }: Cell): Point {
  return [x * PITCH[0], y * PITCH[1]];
}

/** With space for the ways that lead out of them. */
export function bounds(places: Place[]): Bounds {
  const [xs, ys] = [places.map(({ cell }) => centre(cell)[0]), places.map(({ cell }) => centre(cell)[1])];
  const [across, down] = [ROOM[0] / 2 + 36, ROOM[1] / 2 + 36];
  const [left, right] = [Math.min(...xs) - across, Math.max(...xs) + across];
  return { left, right, top: Math.min(...ys) - down, bottom: Math.max(...ys) + down };
}

/** Puts `element` where a room at `cell` stands. */
export function setDown<T extends HTMLElement>(element: T, cell: Cell): T {
  const [x, y] = centre(cell);
  element.style.translate = `${x - ROOM[0] / 2}px ${y - ROOM[1] / 2}px`;
  element.style.width = `${ROOM[0]}px`;
  element.style.height = `${ROOM[1]}px`;
  return element;
}

/** `box` makes the element for a room. */
export function drawFloor(places: Place[], box: (place: Place) => HTMLElement): Element[] {
  const ways = svg("svg", { class: "ways", "aria-hidden": "true" });
  const drawn = places.flatMap(({ cell, ways }) => ways.map((way) => drawWay(cell, way)));
  ways.append(...drawn.flatMap(({ line }) => line), ...drawn.flatMap(({ marks }) => marks));
  const rooms = places.map((place) => {
    const signs = new Set(place.ways.map(({ direction }) => SIGNS[direction] ?? ""));
    const room = setDown(box(place), place.cell);
    room.append(html("span", { class: "name" }, place.name));
    room.append(html("span", { class: "signs", "aria-hidden": "true" }, [...signs].join("")));
    return room;
  });
  return [ways, ...rooms];
}

function drawWay(from: Cell, { direction, to, door, returns }: Way): { line: SVGElement[]; marks: SVGElement[] } {
  const step = STEPS[direction];
  const onFloor = to?.floor === from.floor ? to : null;
  if (!step) {
    const isInner = onFloor && SIGNS[direction] === SIGNS.in;
    return { line: isInner ? [path("inner", `M${centre(from)}L${centre(onFloor)}`)] : [], marks: [] };
  }
  const toward: Point | null = onFloor && [Math.sign(onFloor.x - from.x), Math.sign(onFloor.y - from.y)];
  const marks = door ? [svg("use", { href: `#door-${door}`, ...at(outside(from, step, to ? 16 : 9)) })] : [];
  if (!onFloor || String(toward) !== String(step)) {
    const sign = svg("text", { class: to ? "winding" : "unexplored", ...at(outside(from, step, 24)) });
    sign.textContent = to ? "~" : "?";
    return { line: [path("stub", `M${centre(from)}L${outside(from, step, 16)}`)], marks: [...marks, sign] };
  }
  const line = path("way", `M${outside(from, step, 0)}L${outside(onFloor, [-step[0], -step[1]], 0)}`);
  if (!returns) line.setAttribute("marker-end", "url(#arrow)");
  return { line: [line], marks };
}

/** The point this far beyond a room's side or corner. */
function outside(cell: Cell, [across, down]: Point, distance: number): Point {
  const [x, y] = centre(cell);
  return [x + across * (ROOM[0] / 2 + distance), y + down * (ROOM[1] / 2 + distance)];
}

function at([x, y]: Point): { x: number; y: number } {
  return { x, y };
}

function path(kind: string, d: string): SVGElement {
  return svg("path", { class: kind, d });
}
