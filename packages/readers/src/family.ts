import type {
  Config,
  Diagnostic,
  Evidence,
  LeftOut,
  LegacyScreen,
  Location,
  ScreenKind,
} from "@screens/model";
import type { Source } from "./source/source.ts";

/** A screen, as far as it is known without reading it in full. */
export interface FoundScreen {
  /** The key that its LegacyScreen will have. */
  key: string;
  origin: string;
  name: string;
  kind: ScreenKind;
  at: Location;
  /** The strong signature that it carries. Without one its origin is only inferred. */
  evidence?: Evidence | undefined;
}

export interface Discovery {
  screens: FoundScreen[];
  /** Files that look like screens and are not, such as data modules and reports. */
  leftOut?: LeftOut[];
  diagnostics?: Diagnostic[];
}

export interface Reading {
  screen: LegacyScreen;
  /** The shared parts that it uses, directly or not. Parts with one key are the same part. */
  parts: LegacyScreen[];
}

/** The origins that one reader serves. */
export interface Family {
  discover(source: Source, config: Config): Discovery;
  /** Absent while we only recognise the family. Throws when the screen cannot be read. */
  read?(found: FoundScreen, source: Source, config: Config): Reading;
  /** The text that a binary file's line numbers refer to; undefined for any other file. */
  sourceText?(file: string, source: Source): string | undefined;
}
