// The prover, in a worker. A page from a disk can share no memory with one, so stopping a hint ends its worker.

import init, { think } from "../built/engine.js";
import type { Payload } from "./engine";

type Question = Payload & { inquiry: Uint8Array };

/** The worker runs the page's own script. */
const script = globalThis.document?.currentScript?.textContent ?? "";

/** Returns a way to stop. `answer` is given nothing if the prover fails, as for lack of memory. */
export function askForHint(question: Question, answer: (outlook?: Uint8Array) => void): () => void {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address);
  const stop = () => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    URL.revokeObjectURL(address);
  };
  const finish = (outlook?: Uint8Array) => {
    stop();
    answer(outlook);
  };
  worker.onmessage = (event: MessageEvent<Uint8Array | undefined>) => finish(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    finish();
  };
  worker.postMessage(question);
  return stop;
}

export function giveHints(): void {
  self.onmessage = ({ data }: MessageEvent<Question>) =>
    init({ module_or_path: data.engine })
      .then(() => think(data.story, data.inquiry))
      .then(postMessage, () => postMessage(undefined));
}
