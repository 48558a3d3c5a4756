/** A function of a name or a value that pages repeat, worked out once for each. */
export function remembered<Result>(work: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, { result: Result }>();
  return (text) => {
    let entry = known.get(text);
    if (!entry) {
      entry = { result: work(text) };
      known.set(text, entry);
    }
    return entry.result;
  };
}
