import { setTimeout as sleep } from "node:timers/promises";
import type { Bounds } from "@screens/model";
import { attempt, CaptureFailure } from "./failure.ts";

const EXTRA_SAMPLES = 3;
/** A clock that we cannot fix shows another second after this. */
const GAP_MS = 1100;

export interface Sampled<Shot> {
  shot: Shot;
  /** Undefined when every capture was the same. */
  varying: Bounds[] | undefined;
}

export interface Sampler<Subject, Shot> {
  take(subject: Subject): Promise<Shot>;
  /** Where later shots differ from the first, or undefined if none does. */
  varying(subject: Subject, first: Shot, later: Shot[]): Promise<Bounds[] | undefined>;
}

/** Captures each subject twice, and three more times where those two differ (RF-21). */
export async function sampleAll<Subject, Shot>(
  subjects: readonly Subject[],
  { take, varying }: Sampler<Subject, Shot>,
): Promise<Map<Subject, Sampled<Shot> | CaptureFailure>> {
  const again = async (subject: Subject, shot: Shot, at: number): Promise<Sampled<Shot>> => {
    await sleep(Math.max(0, at + GAP_MS - Date.now()));
    const later = [await take(subject)];
    if (!(await varying(subject, shot, later))) return { shot, varying: undefined };
    while (later.length <= EXTRA_SAMPLES) later.push(await take(subject));
    return { shot, varying: await varying(subject, shot, later) };
  };
  const firsts: [Subject, Shot | CaptureFailure, number][] = [];
  for (const subject of subjects) firsts.push([subject, await attempt(take(subject)), Date.now()]);
  const results = new Map<Subject, Sampled<Shot> | CaptureFailure>();
  for (const [subject, shot, at] of firsts)
    results.set(
      subject,
      shot instanceof CaptureFailure ? shot : await attempt(again(subject, shot, at)),
    );
  return results;
}
