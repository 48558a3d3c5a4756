// DISPLAY and ACCEPT, as GnuCOBOL carries them out.
import type { Constraints, InputKind, Location } from "@screens/model";
import {
  CLEAR_SCREEN,
  cursorTo,
  MOST_COLUMNS,
  type Pen,
  PLAIN_PEN,
  renditionOf,
} from "@screens/terminal";
import type { Details, Flow } from "../dialogue/flow.ts";
import { isKnown, type Wording } from "../dialogue/holes.ts";
import type { Path } from "../dialogue/paths.ts";
import { WORDING } from "../dialogue/wording.ts";
import type { Item } from "./data-division.ts";
import { Operands } from "./operands.ts";
import type { Picture } from "./picture.ts";
import { type Coordinate, clausesAt, type ScreenClauses } from "./screen-clauses.ts";
import type { Statement } from "./statements.ts";
import { fitted, type Place, placeOf, type Storage } from "./storage.ts";
import { withoutFillers } from "./tokens.ts";
import { WORDS } from "./words.ts";

/** What the programs of one run share. */
export interface Console {
  /** A full screen is in use, so that plain DISPLAY paints cells too. */
  isExtended: boolean;
  /** The colours of the last BLANK SCREEN, which text without its own takes. */
  pen: Pen;
  /** The screen records painted since the last clear. */
  painted: Set<Item>;
}

interface Field {
  address: string;
  clauses: ScreenClauses;
  picture: Picture | undefined;
  at: Location;
}

const ERASURES = { screen: CLEAR_SCREEN, line: "\x1b[2K", EOL: "\x1b[K", EOS: "\x1b[J" };
const NOT_THE_SCREEN = /^(SYSERR|STDERR|ENVIRONMENT|ARGUMENT|COMMAND|PRINTER|SYSL|SYSP)/;
const KEYBOARDS = new Set(["CONSOLE", "CRT", "KEYBOARD", "STDIN"]);

function describe(
  name: string,
  picture: Picture | undefined,
  size: number,
  flags: Set<string>,
): { input: InputKind; constraints: Constraints } {
  const isSecret = flags.has("SECURE") || flags.has("NO-ECHO") || WORDING.secret.test(name);
  const isNumber = picture !== undefined && picture.kind !== "text";
  const marks =
    picture?.kind === "number" ? Number(picture.isSigned) + Math.sign(picture.scale) : 0;
  const constraints: Constraints = { maxLength: size + marks };
  if (flags.has("REQUIRED")) constraints.required = true;
  if (flags.has("UPPER") || flags.has("LOWER"))
    constraints.letterCase = flags.has("UPPER") ? "upper" : "lower";
  if (picture?.kind === "number") {
    const { digits, scale, isSigned, point } = picture;
    const fraction = scale > 0 ? `([${point}]\\d{1,${scale}})?` : "";
    constraints.pattern = `^${isSigned ? "[-+]?" : ""}\\d{0,${digits - scale}}${fraction}$`;
  }
  return { input: isSecret ? "password" : isNumber ? "number" : "text", constraints };
}

/** One DISPLAY or ACCEPT, on one path. */
export class TerminalVerb {
  readonly #operands: Operands;
  /** Tells apart what one statement writes. Each screen item has its own numbers on every visit. */
  #count = 0;
  #items = 0;

  constructor(
    readonly statement: Statement,
    readonly path: Path<string>,
    readonly storage: Storage,
    readonly flow: Flow,
    readonly console: Console,
  ) {
    this.#operands = new Operands(statement.tokens, storage, path.memory);
  }

  #word(bytes: string): Wording {
    const plain = ({ text, holes, options }: Wording): Wording => ({
      text: withoutFillers(text),
      holes,
      options: options.map(plain),
    });
    return plain(this.storage.holes.word(bytes, true));
  }

  #write(bytes: string, at: Location, details: Details = {}): void {
    this.flow.write(this.path, this.#count++, at, this.#word(bytes), details);
  }

  #paint(
    bytes: string,
    address: string,
    { pen, erases }: ScreenClauses,
    at: Location,
    details: Details = {},
  ): void {
    const { console, flow, path } = this;
    console.isExtended = true;
    if (erases === "screen") {
      console.pen = {
        color: pen.color ?? console.pen.color,
        background: pen.background ?? console.pen.background,
      };
      console.painted = new Set();
      const ink = renditionOf(console.pen);
      flow.emit(path, this.#count++, "clear", at, {
        text: ink + CLEAR_SCREEN + (ink && PLAIN_PEN),
        isPlaced: true,
      });
    }
    const erasure = erases && erases !== "screen" ? ERASURES[erases] : "";
    const hasColor = pen.color !== undefined || pen.background !== undefined;
    const ink = renditionOf(hasColor ? pen : { ...console.pen, ...pen });
    if (!bytes && !erasure) return;
    const placing = { before: address + ink + erasure, after: ink && PLAIN_PEN, isPlaced: true };
    this.#write(bytes.replaceAll("\0", ""), at, { ...placing, ...details });
  }

  /** Line or column 0, or none, leaves the cursor where it is. */
  #addressOf({ line, column }: ScreenClauses): string {
    if ([line, column].some((each) => each && each.value === undefined)) {
      const problem = "This position is worked out at run time";
      this.flow.unresolved(this.path, this.#count++, this.statement.at, problem);
      return `\n\x1b[${column?.value ?? 1}G`;
    }
    if (line?.value) return cursorTo(line.value - 1, (column?.value || 1) - 1);
    return column?.value ? `\x1b[${column.value}G` : "";
  }

  /** Paints a record of the SCREEN SECTION, or a part of one, and gives its input fields. */
  #paintRecord(record: Item, origin: ScreenClauses, accepts: boolean): Field[] {
    const { storage, console } = this;
    const repaints = accepts && console.painted.has(record);
    const fields: Field[] = [];
    let [line, end] = [1, 0];
    const moved = (from: number, to: Coordinate): number =>
      to.isRelative ? from + (to.value ?? 1) : to.value || from;
    const visit = (item: Item, inherited: ScreenClauses | undefined, isAsked: boolean): void => {
      const clauses = clausesAt(new Operands(item.clauses, storage, this.path.memory));
      clauses.pen = { ...inherited?.pen, ...clauses.pen };
      if (inherited?.flags.has("SECURE")) clauses.flags.add("SECURE");
      if (clauses.line) line = moved(line, clauses.line);
      const column = clauses.column ? moved(end, clauses.column) : clauses.line ? 1 : end + 1;
      const address = cursorTo(
        line + (origin.line?.value || 1) - 2,
        column + (origin.column?.value || 1) - 2,
      );
      const { picture, at } = item;
      const value =
        clauses.from ?? storage.valueOf(item) ?? (picture && { bytes: "", fills: false });
      let bytes = value?.bytes ?? "";
      if (value && picture && item.children.length === 0) {
        const isEmpty = value.bytes === "" && picture.kind === "text";
        bytes = isEmpty ? fitted(value, item.size) : storage.convert(value, placeOf(item));
      } else if (value && clauses.from) bytes = storage.show(value);
      const isField = clauses.to !== undefined;
      if (isField) bytes = asInput(bytes, clauses);
      end = column + bytes.length - 1;
      this.#count = ++this.#items * 2;
      const shows = isAsked || item === record;
      if (repaints) delete clauses.erases;
      if (shows) this.#paint(bytes, address, clauses, at, { repaints, isField });
      if (shows && isField) fields.push({ address, clauses, picture, at });
      for (const child of item.children) visit(child, clauses, shows);
    };
    let root = record;
    while (root.parent) root = root.parent;
    visit(root, undefined, false);
    this.#count = ++this.#items * 2;
    console.painted.add(record);
    return fields;
  }

  display(): void {
    const operands = this.#operands;
    const { storage, statement, console } = this;
    const atClause = (): boolean =>
      WORDS.screenClauses.has(operands.peek()) && !storage.data.find(operands.peek());
    while (operands.token) {
      const parts: (string | Item)[] = [];
      let fills = false;
      while (operands.token && !atClause()) {
        const item = storage.data.find(operands.peek());
        const isRecord = item?.section === "SCREEN" && item.level !== 78;
        const datum = isRecord ? undefined : operands.operand();
        fills = datum?.fills ?? false;
        parts.push(datum ? storage.show(datum) : (operands.item() ?? ""));
      }
      const clauses = clausesAt(
        operands,
        () => operands.hasOperand && !WORDS.screenClauses.has(operands.peek()),
      );
      if (NOT_THE_SCREEN.test(clauses.upon ?? "")) return;
      for (const part of parts)
        if (typeof part !== "string") this.#paintRecord(part, clauses, false);
      if (parts.length > 0 && parts.every((part) => typeof part !== "string")) continue;
      const text = parts.filter((part) => typeof part === "string").join("");
      const ending = clauses.flags.has("ADVANCING") ? "" : "\n";
      if (clauses.isExtended || clauses.upon === "CRT") {
        const bytes = clauses.size
          ? fitted({ bytes: text, fills }, Math.min(clauses.size, MOST_COLUMNS))
          : text;
        // ERASE EOS from the first cell is how many programs clear.
        const isHome = (clauses.line?.value ?? 1) === 1 && (clauses.column?.value ?? 1) === 1;
        if (clauses.erases === "EOS" && isHome) clauses.erases = "screen";
        this.#paint(bytes, this.#addressOf(clauses), clauses, statement.at);
      } else this.#write(text + ending, statement.at, { isPlaced: console.isExtended });
    }
  }

  #ask(place: Place | undefined, { address, clauses, picture, at }: Field): void {
    const captures = place && withoutFillers(place.item.name);
    const prompt = place && {
      captures,
      ...describe(captures ?? "", picture, picture?.symbols.length ?? place.size, clauses.flags),
    };
    const waitsFor = place || !this.console.isExtended ? "line" : "key";
    const wait = this.flow.wait(this.path, this.#count++, at, { waitsFor, ...prompt }, address);
    if (place) this.storage.forget(this.path.memory, place, wait);
  }

  accept(): void {
    const operands = this.#operands;
    const { at } = this.statement;
    const place = operands.place();
    if (operands.accept("FROM") && !KEYBOARDS.has(operands.next()?.key ?? "")) {
      if (place) this.storage.forget(this.path.memory, place);
      return;
    }
    const clauses = clausesAt(operands);
    const field: Field = { address: "", clauses, picture: place?.picture, at };
    if (place?.item.section === "SCREEN") {
      const fields = this.#paintRecord(place.item, clauses, true);
      for (const each of fields) this.#ask(each.clauses.to, each);
      if (fields.length === 0) this.#ask(undefined, field);
      return;
    }
    if (clauses.isExtended) field.address = this.#addressOf(clauses);
    if (clauses.isExtended && place) {
      const old = clauses.flags.has("UPDATE")
        ? this.storage.load(this.path.memory, place).bytes
        : "";
      const empty = { bytes: place.picture?.kind === "number" ? "0" : " ", fills: true };
      const bytes = fitted(
        old ? { bytes: old } : empty,
        Math.min(clauses.size ?? place.size, MOST_COLUMNS),
      );
      const shown = clauses.flags.has("PROMPT") ? asInput(bytes, clauses) : bytes;
      if (field.address) this.#paint(shown, field.address, clauses, at, { isField: true });
    }
    this.#ask(place, field);
  }
}

/** An input field shows its prompt character where it is empty. */
function asInput(bytes: string, { flags, prompt = "_" }: ScreenClauses): string {
  if (flags.has("NO-ECHO")) return " ".repeat(bytes.length);
  if (flags.has("SECURE")) return "*".repeat(bytes.length);
  return isKnown(bytes) ? bytes.replaceAll(" ", prompt.charAt(0)) : bytes;
}
