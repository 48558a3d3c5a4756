// The design at the head of a .frm or .ctl file: nested `Begin … End` blocks of properties.
import type { Location } from "@screens/model";
import { refusePast } from "../source/limits.ts";
import { decimalIn } from "../source/numbers.ts";

const BEGIN = /^Begin(Property)?\s+(\S+)\s*(\S*)/;
const QUOTED = /^"((?:[^"]|"")*)"/;
const STORED = /^(\$?)"([^"]+)":([\da-f]+)/i;

/** A value that lies in the binary file beside the form. */
export interface Stored {
  file: string;
  offset: number;
  /** Marked with `$`: a long caption. */
  long: boolean;
}

/** A control, or a group of properties such as a font. */
export class Block {
  /** As written, by name in lower case. */
  readonly properties = new Map<string, string>();
  readonly groups: Block[] = [];
  readonly children: Block[] = [];

  constructor(
    /** With its library, as `VB.TextBox`. Empty for a group. */
    readonly type: string,
    readonly name: string,
    readonly at: Location,
  ) {}

  get className(): string {
    return this.type.slice(this.type.indexOf(".") + 1);
  }

  /** The elements of a control array share a name. */
  get id(): string {
    const index = this.number("index");
    return index === undefined ? this.name : `${this.name}(${index})`;
  }

  has(key: string): boolean {
    return this.properties.has(key);
  }

  number(key: string): number | undefined {
    const written = this.properties.get(key);
    if (written === undefined) return undefined;
    const value = written.startsWith("&H")
      ? Number.parseInt(written.slice(2), 16)
      : decimalIn(written);
    return Number.isNaN(value) ? undefined : value;
  }

  flag(key: string): boolean | undefined {
    const value = this.number(key);
    return value === undefined ? undefined : value !== 0;
  }

  stored(key: string): Stored | undefined {
    const [, mark, file, offset = ""] = STORED.exec(this.properties.get(key) ?? "") ?? [];
    return file ? { file, offset: Number.parseInt(offset, 16), long: mark === "$" } : undefined;
  }

  /** A text that the form file itself holds. */
  quoted(key: string): string | undefined {
    const written = this.properties.get(key);
    if (written === undefined || STORED.test(written)) return undefined;
    return QUOTED.exec(written)?.[1]?.replaceAll('""', '"');
  }

  group(name: string): Block | undefined {
    return this.groups.find((group) => group.name === name);
  }
}

export interface FormFile {
  root: Block;
  /** The offset at which the code starts. */
  codeStart: number;
}

/** Throws when a block is never closed. */
export function parseFormFile(file: string, text: string): FormFile {
  const open: Block[] = [];
  let line = 0;
  for (let from = 0; from < text.length;) {
    const end = text.indexOf("\n", from) + 1 || text.length;
    const row = text.slice(from, end).trim();
    const current = open.at(-1);
    from = end;
    line++;
    if (row === "End" || row === "EndProperty") {
      open.pop();
      if (current && open.length === 0) return { root: current, codeStart: end };
      continue;
    }
    const [, group, first, second = ""] = (row.startsWith("Begin") && BEGIN.exec(row)) || [];
    if (first && first !== "=") {
      const block = new Block(group ? "" : first, group ? first : second, { file, line });
      (group ? current?.groups : current?.children)?.push(block);
      refusePast("nesting", open.push(block));
    } else if (!row.startsWith("_")) {
      const equals = row.indexOf("=");
      const key = row.slice(0, equals).trimEnd().toLowerCase();
      // A control's own property is written `Object.Width` where VB adds one of the same name.
      const name = key.startsWith("object.") ? key.slice(7) : key;
      if (equals > 0 && (name === key || !current?.has(name)))
        current?.properties.set(name, row.slice(equals + 1).trimStart());
    }
  }
  throw new Error(`it ends inside ${open.at(-1)?.name ?? "its header"}`);
}
