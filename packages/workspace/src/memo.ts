export type Memo<Result> = (inputs: readonly unknown[], compute: () => Result) => Result;

/**
 * Keeps one result for as long as its inputs are the same objects. Files are parsed once while they
 * stay the same, so this spares a server, or a long command, from working out the same view twice.
 * With `kept`, so many of the latest results are held.
 */
export function lastResult<Result>(kept = 1): Memo<Result> {
  let known: { inputs: readonly unknown[]; result: Result }[] = [];
  return (inputs, compute) => {
    const entry = known.find((each) => areSame(each.inputs, inputs)) ?? {
      inputs,
      result: compute(),
    };
    if (known[0] !== entry)
      known = [entry, ...known.filter((each) => each !== entry)].slice(0, kept);
    return entry.result;
  };
}

export function areSame(left: readonly unknown[], right: readonly unknown[]): boolean {
  return left.length === right.length && left.every((item, at) => item === right[at]);
}
