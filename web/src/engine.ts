// The engine, with the types of what it says. `src/page/` defines them.

import { XzReadableStream } from "xz-decompress";
import init, { Engine as Compiled } from "../built/engine.js";
import { byId } from "./dom";
import type { Shelf } from "./shelf";

export interface Frame {
  exchanges: Exchange[];
  walked: number[];
  showsMap: boolean;
  awaitsHint: boolean;
  hasSaved: boolean;
}

export interface Exchange {
  line: string | null;
  beginsGame: boolean;
  passages: Passage[];
}

export interface Passage {
  style: string;
  isTable: boolean;
  lines: Line[];
}

export interface Line {
  runs: [text: string, isEmphatic: boolean, isStrong: boolean][];
  answer: number | null;
}

export interface Panes {
  room: string;
  progress: string;
  exits: Tap[];
  around: Shown[];
  carried: Shown[];
  quests: Quest[] | null;
  ending: string | null;
  canUndo: boolean;
  hasChoices: boolean;
}

export type Tap = { label: string; line: string } | { label: string; taps: Tap[] };
export type Shown = { thing: number; label: string; depth: number };
export type Quest = { title: string; description: string; done: boolean };
export type SavedGame = { key: string; name: string; progress: string };
export type Cell = { floor: number; x: number; y: number };
export type Way = { direction: string; to: Cell | null; door: "open" | "closed" | "locked" | null; returns: boolean };
export type Place = { room: number; cell: Cell; name: string; line: string | null; ways: Way[] };
export type Chart = { here: number; places: Place[]; floors: Record<number, string> };

/** What to type for each, in the game's language. A game without hints has no `hint`. */
export type Commands = Record<"undo" | "restart" | "save" | "load" | "help" | "look" | "wait", string> & {
  hint?: string;
};

export interface Payload {
  engine: Uint8Array<ArrayBuffer>;
  story: Uint8Array<ArrayBuffer>;
}

export async function unpack(): Promise<Payload> {
  const read = async (stream: ReadableStream) => new Uint8Array(await new Response(stream).arrayBuffer());
  return {
    engine: await read(new XzReadableStream(embedded("engine-data"))),
    story: await read(embedded("story-data").pipeThrough(new DecompressionStream("gzip"))),
  };
}

function embedded(id: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  const letters = atob(byId(id).textContent);
  const bytes = new Uint8Array(letters.length);
  // `Uint8Array.from` with a function is many times slower.
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return new ReadableStream({
    start(stream) {
      stream.enqueue(bytes);
      stream.close();
    },
  });
}

export type Engine = Awaited<ReturnType<typeof startEngine>>;

export async function startEngine(payload: Payload, shelf: Shelf) {
  await init({ module_or_path: payload.engine });
  const engine = new Compiled(payload.story, shelf);
  return {
    commands: JSON.parse(engine.commands()) as Commands,
    opening: (): Frame => JSON.parse(engine.opening()),
    submit: (line: string): Frame => JSON.parse(engine.submit(line)),
    tap: (line: string): Frame => JSON.parse(engine.tap(line)),
    keep: (): void => engine.keep(),
    inquiry: (): Uint8Array => engine.inquiry(),
    advise: (outlook: Uint8Array | undefined, wasStopped: boolean): Frame =>
      JSON.parse(engine.advise(outlook, wasStopped)),
    panes: (): Panes => JSON.parse(engine.panes()),
    chart: (): Chart => JSON.parse(engine.chart()),
    taps: (thing: number): Tap[] => JSON.parse(engine.taps(thing)),
    complete: (line: string): [kept: string, options: string[]] => JSON.parse(engine.complete(line)),
    saves: (): SavedGame[] => JSON.parse(engine.saves()),
    exportSave: (key: string): string | null => JSON.parse(engine.exportSave(key)),
    importSave: (name: string, text: string): Frame => JSON.parse(engine.importSave(name, text)),
    transcript: (): string => JSON.parse(engine.transcript()),
  };
}
