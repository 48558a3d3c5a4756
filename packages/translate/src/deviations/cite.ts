import type { Spec } from "@screens/model";

/** Swaps the fingerprints that a spec cites for deviation ids, and drops those that have none. */
export function citeDeviations(
  spec: Spec,
  idOf: (fingerprint: string) => string | undefined,
): Spec {
  const cited = { ...spec };
  const ids = new Set(spec["spec.deviations"]?.flatMap((fingerprint) => idOf(fingerprint) ?? []));
  // DEV-1000 follows DEV-999.
  if (ids.size > 0) cited["spec.deviations"] = [...ids].sort().sort((a, b) => a.length - b.length);
  else delete cited["spec.deviations"];

  if (cited["spec.kind"] === "route-component" && cited["spec.api_changes"]) {
    cited["spec.api_changes"] = cited["spec.api_changes"].map(({ deviation, ...change }) => {
      const id = deviation && idOf(deviation);
      return id ? { ...change, deviation: id } : change;
    });
  }
  return cited;
}
