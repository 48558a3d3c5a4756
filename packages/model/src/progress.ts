/** How far long work has come, as in "1,200 of 10,000 screens read". */
export interface Progress {
  done: number;
  total: number;
  what: string;
}

let listener: ((progress: Progress) => void) | undefined;
let current: Progress | undefined;

/** A thread does one piece of work at a time, so it has one listener. */
export function listenToProgress(hear: typeof listener): void {
  listener = hear;
}

/** Starts a stage of work, which ends the last one. Call the result once for each item. */
export function stage(total: number, what: string): () => void {
  const progress = { done: 0, total, what };
  current = progress;
  return () => {
    if (current !== progress || progress.done === total) return;
    progress.done++;
    listener?.(progress);
  };
}

export function progressText({ done, total, what }: Progress): string {
  return `${done.toLocaleString("en")} of ${total.toLocaleString("en")} ${what}`;
}
