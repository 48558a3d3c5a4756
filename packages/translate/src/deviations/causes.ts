// Every cause, worded for the person who gives the verdict. A cause reads the same on each screen
// that has it, so none may mention a line, a count or a canonical name.
import type { Cause, LegacyScreen, Pair, Token } from "@screens/model";
import { originLabel, targetLabel } from "../pairs.ts";
import type { Correction } from "../translation.ts";

type Wording = Omit<Cause, "fingerprint" | "group">;

function cause(group: string, subject: string, wording: Wording): Cause {
  return { fingerprint: `${group}:${subject}`, group, ...wording };
}

export function unsettled(rejected: Cause, round: number): Cause {
  return cause("unsettled", `${round}:${rejected.fingerprint}`, {
    description: `Rejected, but the spec has no other form: ${rejected.description}`,
    before: rejected.before,
    after: rejected.after,
  });
}

const EXCLUSION = "excluded-screen";

export function exclusionFingerprint(identity: string): string {
  return `${EXCLUSION}:${identity}`;
}

export function excludedScreen(screen: LegacyScreen, identity: string): Cause {
  return cause(EXCLUSION, identity, {
    description: `${screen.name} is not migrated.`,
    before: "A screen of the legacy",
    after: "No screen",
  });
}

export function rawProse(origin: string, target: string): Cause {
  return cause("raw-prose", `${origin}>${target}`, {
    description: `${originLabel(origin)} screens are described in prose for ${targetLabel(target)}, and the coder has to interpret it.`,
    before: originLabel(origin),
    after: "raw-prose",
  });
}

export function inexactLiteral({ origin, target, literal }: Pair): Cause {
  const [before, after] = [originLabel(origin), targetLabel(target)];
  const isViable = literal !== "no";
  return cause(isViable ? "literal-approximate" : "literal-not-viable", `${origin}>${target}`, {
    description: isViable
      ? `Literal ${before} screens keep their geometry, but ${after} draws the controls and fonts.`
      : `${before} screens stay literal, although ${after} cannot draw them as the legacy does.`,
    before,
    after,
  });
}

export function customDrawing(legacyClass: string): Cause {
  return cause("custom-drawing", legacyClass, {
    description: `${legacyClass} is painted by code. The spec keeps its place, but not what it draws.`,
    before: legacyClass,
    after: "Canvas",
  });
}

export function unknownControl(legacyClass: string): Cause {
  return cause("unknown-control", legacyClass, {
    description: `${legacyClass} has no known equivalent, so the coder has to build or choose one.`,
    before: legacyClass,
    after: "Custom",
  });
}

export function correction({ from, to }: Correction, identity: string): Cause {
  return cause("correction", JSON.stringify([identity, from, to]), {
    description: `“${from}” is reworded as “${to}”.`,
    before: from,
    after: to,
  });
}

export const REFLOW = cause("reflow", "coordinates", {
  description:
    "Controls at fixed coordinates flow into rows of twelve columns, in the same reading order, with each label above its field.",
  before: "Fixed coordinates",
  after: "Rows of twelve columns",
});

export const MERGED_PANELS = cause("reflow", "panels", {
  description:
    "Panels that only arrange controls, or frame a single one, are merged into their parent. All that they hold stays.",
  before: "Nested panels",
  after: "Their content alone",
});

export const DROPPED_SPLITTER = cause("dropped-control", "splitter", {
  description: "Splitters are left out: panes share the width in fixed proportions.",
  before: "Panes that the user can resize",
  after: "Panes in fixed proportions",
});

export const DROPPED_SHAPE = cause("dropped-control", "shape", {
  description: "Empty frames, shapes, spacers and vertical lines are left out.",
  before: "Decoration",
  after: "Nothing",
});

export function codePage(name: string): Cause {
  return cause("code-page", name, {
    description: `Sources saved in ${name} are read in that code page, and their text is written as UTF-8.`,
    before: name,
    after: "utf-8",
  });
}

export const ADDED_STATES = cause("added-states", "four", {
  description: "Screens gain loading, error and success states. No message is invented for them.",
  before: "The legacy's own states",
  after: "idle, loading, error, success",
});

export const REDESIGNED_ANIMATION = cause("animation", "redesign", {
  description: "Animations may be replaced by the target's own transitions.",
  before: "The legacy's timing",
  after: "The target's own motion",
});

export function typeScale(family: string | undefined): Cause {
  const before = family ?? "The platform's font";
  return cause("type-scale", family?.toLowerCase() ?? "default", {
    description: `${before} is replaced by the target's typeface, at the nearest size of the type scale.`,
    before,
    after: "The target's typeface",
  });
}

export const THEME_COLOR = cause("theme-color", "unreadable", {
  description:
    "Text and background colours that would leave words unreadable give way to the theme's.",
  before: "The legacy's colours",
  after: "The theme's colours",
});

export const SPACING_SCALE = cause("spacing", "scale", {
  description: "Gaps and padding snap to the nearest step of the spacing scale.",
  before: "Each screen's own distances",
  after: "Steps of the spacing scale",
});

export function derivedToken({ name, category, value }: Token): Cause {
  const isColor = category === "color";
  return cause(isColor ? "derived-color" : "derived-font", value.toLowerCase(), {
    description: `The ${isColor ? "colour" : "font"} ${value} is not in the design system, and becomes the token ${name}.`,
    before: value,
    after: name,
    sample: isColor ? "color" : "typography",
  });
}

export const NEW_ROUTES = cause("route", "canonical", {
  description: "Pages are reached by routes in lower case, with no file extension.",
  before: "The path of each page's file",
  after: "A route",
});

export function apiChange(isAjax: boolean, legacy: string, target: string): Cause {
  return cause(isAjax ? "ajax-call" : "form-post", legacy, {
    description: `${legacy} becomes a call to the new API, proposed as ${target}.`,
    before: legacy,
    after: target,
  });
}
