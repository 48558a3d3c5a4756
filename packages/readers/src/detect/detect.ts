import { type Config, type Diagnostic, type LeftOut } from "@screens/model";
import { FAMILIES } from "../families.ts";
import type { Discovery, Family, FoundScreen } from "../family.ts";
import { ORIGINS } from "../origins.ts";
import { causeOf } from "../source/limits.ts";
import type { Source } from "../source/source.ts";
import { candidatesFromInventory, hostFolders } from "./hints.ts";
import { TIES } from "./signatures.ts";
import { candidatesOf, type Verdict, vote } from "./vote.ts";

export interface Discovered extends FoundScreen {
  family: Family;
}

export interface Detected {
  verdict: Verdict;
  discovered: Discovered[];
  diagnostics: Diagnostic[];
  leftOut: LeftOut[];
}

/** One family's failure never stops the others, and never passes for the lack of screens. */
function discoverWith(family: Family, source: Source, config: Config): Discovery {
  try {
    return family.discover(source, config);
  } catch (error) {
    const file = [...source.stamps.keys()].at(-1) ?? "";
    const message = causeOf(error);
    return { screens: [], diagnostics: [{ code: "unreadable", file, line: null, message }] };
  }
}

/** Has every family find its screens, leaves out those that are not the application's, and counts the rest. */
export function detect(
  source: Source,
  config: Config,
  inventory?: { file: string; text: string },
): Detected {
  const diagnostics = [...source.listing.diagnostics];
  const leftOut = [...source.listing.leftOut];
  const claimed = new Set<string>();
  const everywhere = FAMILIES.flatMap((family) => {
    const discovery = discoverWith(family, source, config);
    diagnostics.push(...(discovery.diagnostics ?? []));
    leftOut.push(...(discovery.leftOut ?? []));
    const screens = discovery.screens.filter(({ at }) => family.read || !claimed.has(at.file));
    for (const { at } of screens) claimed.add(at.file);
    return screens.map((found): Discovered => ({ ...found, family }));
  });

  const hosts = hostFolders(everywhere, source);
  const inApplication = everywhere.filter(
    ({ at }) => !hosts.some(({ path }) => at.file.startsWith(path)),
  );
  const readable = new Set(
    inApplication.filter(({ family }) => family.read).map(({ origin }) => origin),
  );
  const count = (screens: readonly Discovered[]): Verdict =>
    vote(
      candidatesOf(screens, source, (origin) => readable.has(origin)),
      config.origin,
    );

  const { origin: leader, confidence } = count(inApplication);
  // Beside a desktop or phone application, a few pages are its help, whatever scripts they load.
  const isNative =
    confidence !== "ambiguous" && (ORIGINS.get(leader)?.surface ?? "page") !== "page";
  const isDocument = ({ origin, evidence }: Discovered): boolean =>
    (!evidence || isNative) &&
    origin !== leader &&
    TIES.incidental.includes(origin) &&
    !TIES.yields[origin]?.includes(leader);
  const discovered = inApplication.filter((found) => !isDocument(found));
  leftOut.push(
    ...hosts,
    ...inApplication
      .filter(isDocument)
      .map(({ at }) => ({ path: at.file, reason: "a static page beside another platform" })),
  );

  // Code that is here and draws nothing is a program with no interface, whatever a summary says of it.
  const sourceIsAbsent = source.stamps.size === 0 && inventory !== undefined;
  const verdict = sourceIsAbsent
    ? vote(candidatesFromInventory(inventory), config.origin)
    : count(discovered);
  return { verdict, discovered, diagnostics, leftOut };
}
