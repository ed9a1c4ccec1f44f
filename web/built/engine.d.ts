/* tslint:disable */
/* eslint-disable */

export class Engine {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Takes what [`think`] returned, or else says whether the player stopped it.
     */
    advise(outlook: Uint8Array | number[] | null | undefined, was_stopped: boolean): string;
    chart(): string;
    commands(): string;
    complete(line: string): string;
    exportSave(key: string): string;
    importSave(file_name: string, text: string): string;
    /**
     * For [`think`].
     */
    inquiry(): Uint8Array;
    keep(): void;
    constructor(story: Uint8Array | number[], shelf: any);
    opening(): string;
    panes(): string;
    saves(): string;
    submit(line: string): string;
    tap(line: string): string;
    taps(thing: number): string;
    transcript(): string;
}

/**
 * Runs the prover for a hint, in a worker.
 */
export function think(story: Uint8Array | number[], inquiry: Uint8Array | number[]): Uint8Array;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_engine_free: (a: number, b: number) => void;
    readonly engine_advise: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly engine_chart: (a: number) => [number, number];
    readonly engine_commands: (a: number) => [number, number];
    readonly engine_complete: (a: number, b: number, c: number) => [number, number];
    readonly engine_exportSave: (a: number, b: number, c: number) => [number, number];
    readonly engine_importSave: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly engine_inquiry: (a: number) => [number, number, number, number];
    readonly engine_keep: (a: number) => void;
    readonly engine_new: (a: number, b: number, c: any) => [number, number, number];
    readonly engine_opening: (a: number) => [number, number];
    readonly engine_panes: (a: number) => [number, number];
    readonly engine_saves: (a: number) => [number, number];
    readonly engine_submit: (a: number, b: number, c: number) => [number, number];
    readonly engine_tap: (a: number, b: number, c: number) => [number, number];
    readonly engine_taps: (a: number, b: number) => [number, number];
    readonly engine_transcript: (a: number) => [number, number];
    readonly think: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
