// The clauses that DISPLAY, ACCEPT and the entries of a SCREEN SECTION share.
import type { Pen } from "@screens/terminal";
import type { Operands } from "./operands.ts";
import type { Datum, Place } from "./storage.ts";
import { WORDS } from "./words.ts";

export interface Coordinate {
  /** Counted from 1, or a distance. Undefined when the source does not say. */
  value: number | undefined;
  isRelative: boolean;
}

export interface ScreenClauses {
  line?: Coordinate;
  column?: Coordinate;
  pen: Pen;
  erases?: "screen" | "line" | "EOL" | "EOS";
  size?: number | undefined;
  from?: Datum;
  to?: Place | undefined;
  prompt?: string;
  /** The device after UPON. */
  upon?: string;
  flags: Set<string>;
  /** Any of its clauses needs a full screen, and not a scrolling one. */
  isExtended: boolean;
}

/** COBOL's colours 0 to 7, as ANSI numbers them. */
const ANSI_COLORS = [0, 4, 2, 6, 1, 5, 3, 7];
const PLAIN_WORDS = new Set(["WITH", "NO", "ADVANCING", "UPON"]);

function numberAt(operands: Operands): number | undefined {
  const { number, bytes } = operands.operand();
  return number ?? (Number(bytes) || undefined);
}

function coordinateAt(operands: Operands): Coordinate {
  operands.skip("NUMBER", "IS");
  const isSigned = /^[-+]\d/.test(operands.peek());
  const sign = operands.accept("PLUS", "+") ? 1 : operands.accept("MINUS", "-") ? -1 : 0;
  if (!operands.hasOperand && WORDS.screenClauses.has(operands.peek()))
    return { value: sign || 1, isRelative: true };
  const value = numberAt(operands);
  return { value: value && value * (sign || 1), isRelative: isSigned || sign !== 0 };
}

function inkAt(operands: Operands): number | undefined {
  operands.skip("IS");
  return numberAt(operands);
}

/** Reads to the end, or until `stops`. */
export function clausesAt(operands: Operands, stops = (): boolean => false): ScreenClauses {
  const clauses: ScreenClauses = { pen: {}, flags: new Set(), isExtended: false };
  while (operands.token && !stops()) {
    const key = operands.next()?.key ?? "";
    const attribute = WORDS.attributes.get(key);
    clauses.flags.add(key);
    clauses.isExtended ||= WORDS.screenClauses.has(key) && !PLAIN_WORDS.has(key);
    if (attribute) clauses.pen[attribute] = true;
    else if (key === "LINE") clauses.line = coordinateAt(operands);
    else if (/^(COL|COLUMN|POS|POSITION)$/.test(key)) clauses.column = coordinateAt(operands);
    else if (key === "AT" && !WORDS.screenClauses.has(operands.peek())) {
      const { bytes } = operands.operand();
      const digits = bytes.padStart(bytes.length > 4 ? 6 : 4, "0");
      const half = (part: string): Coordinate => ({
        value: /^\d+$/.test(part) ? Number(part) : undefined,
        isRelative: false,
      });
      clauses.line = half(digits.slice(0, digits.length / 2));
      clauses.column = half(digits.slice(digits.length / 2));
    } else if (/^(FORE|BACK)GROUND-COLOU?R$/.test(key)) {
      const ink = inkAt(operands);
      if (ink !== undefined)
        clauses.pen[key[0] === "F" ? "color" : "background"] = ANSI_COLORS[ink & 7];
    } else if (key === "ERASE" || (key === "BLANK" && /^(SCREEN|LINE)$/.test(operands.peek()))) {
      operands.skip("TO", "END", "OF");
      const what = operands.accept("SCREEN", "LINE", "EOL", "EOS") ? operands.peek(-1) : "SCREEN";
      if (what === "EOL" || what === "EOS") clauses.erases = what;
      else clauses.erases = what === "SCREEN" ? "screen" : key === "BLANK" ? "line" : "EOL";
    } else if (key === "BLANK") operands.skip("WHEN", "ZERO", "ZEROS", "ZEROES");
    else if (key === "SIZE") clauses.size = inkAt(operands);
    else if (key === "UPON") clauses.upon = operands.next()?.key ?? "";
    else if (key === "FROM") clauses.from = operands.operand();
    else if (key === "TO" || key === "USING") {
      clauses.to = operands.place();
      if (key === "USING" && clauses.to)
        clauses.from = operands.storage.load(operands.memory, clauses.to);
    } else if (key === "PROMPT") {
      operands.skip("CHARACTER", "IS");
      if (operands.hasOperand) clauses.prompt = operands.operand().bytes;
    }
  }
  return clauses;
}
