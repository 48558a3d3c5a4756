/** JSON with each entry of a top-level list on one line: compact, and it still diffs well. */
export function toJsonLines(document: Record<string, unknown>): string {
  const members = Object.entries(document).flatMap(([key, value]) => {
    if (value === undefined) return [];
    const text =
      Array.isArray(value) && value.length > 0
        ? `[\n${value.map((entry) => `    ${JSON.stringify(entry)}`).join(",\n")}\n  ]`
        : JSON.stringify(value);
    return `  ${JSON.stringify(key)}: ${text}`;
  });
  return `{\n${members.join(",\n")}\n}\n`;
}
