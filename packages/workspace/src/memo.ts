/**
 * Keeps one result for as long as its inputs are the same objects. Files are parsed once while they
 * stay the same, so this spares a server, or a long command, from working out the same view twice.
 */
export function lastResult<Result>(): (
  inputs: readonly unknown[],
  compute: () => Result,
) => Result {
  let last: { inputs: readonly unknown[]; result: Result } | undefined;
  return (inputs, compute) => {
    const same =
      last?.inputs.length === inputs.length &&
      last.inputs.every((input, at) => input === inputs[at]);
    if (!last || !same) last = { inputs, result: compute() };
    return last.result;
  };
}
