// Reduces a page and its includes to the markup that they print. Nothing is run: what cannot be known
// becomes a placeholder.
import type { CodeUnit, Routine, Span } from "../../code/syntax/tree.ts";
import { refusePast } from "../../source/limits.ts";
import type { Tag } from "./language.ts";
import { END, HOLE } from "./marks.ts";
import type { Frame } from "./state.ts";
import { Statements } from "./statements.ts";
import { isUnknown, Table, type Value } from "./values.ts";

export class Machine extends Statements {
  /** What a layout prints in each of its places. */
  readonly slots = new Map<string, () => string>();
  readonly #including: string[] = [];
  #includes = 0;

  protected expand(tag: Tag): string {
    return this.language.tag?.(tag, this) ?? tag.body();
  }

  declare(unit: CodeUnit): void {
    for (const routine of unit.routines)
      if (routine.owner === undefined) this.functions.set(routine.key, routine);
    for (const type of unit.classes) this.classes.set(type.key.toLowerCase(), type);
  }

  /** The page's own statements. One that seems to end the page does not hide those after it. */
  runPage(): void {
    this.declare(this.page);
    for (const statement of this.page.main) this.statement(statement);
  }

  finish(): void {
    refusePast("pageText", this.output.length);
  }

  /** Reads each routine on its own, for its effects alone: handlers, whose callers are not in the source. */
  readEach(routines: Routine[]): void {
    this.follows = false;
    for (const routine of routines) {
      this.handler = routine.name;
      const scopes = [new Table()];
      this.attempt(() =>
        this.within({ unit: routine.unit, routine, scopes, returns: [], depth: 1 }, () =>
          this.run(routine.body),
        ),
      );
      this.takeFlow();
    }
    this.follows = true;
    this.handler = undefined;
  }

  include(path: Value, node: Span, once: boolean): Value {
    // Where a helper finds the file, the name that it is given is the end of the path.
    const given = isUnknown(path)
      ? /["']([\w./-]+\.(?:php\d?|phtml|inc|html?))["']\W*$/.exec(path.unit.quote(path.node))?.[1]
      : undefined;
    const written = given ? `${HOLE}/${given}` : this.plain(path);
    const file = this.site.findFile(
      written,
      [this.frame.unit.file, this.page.file],
      this.frame.unit.file,
    );
    if (file === undefined) {
      const named = written.includes(HOLE) ? this.frame.unit.quote(node).slice(0, 120) : written;
      if (path !== null)
        this.record(node, {
          does: "miss",
          what: `This include is not in the source, or is chosen at run time: ${named}`,
        });
      return this.unknown(node);
    }
    if (once && this.included.has(file)) return true;
    return (
      this.endings.once(
        () => file,
        () => this.includeFile(file),
      ) ?? null
    );
  }

  includeFile(file: string): Value {
    if (file === this.page.file || this.#including.includes(file)) return null;
    refusePast("includeDepth", this.#including.length + 1);
    refusePast("includes", ++this.#includes);
    const unit = this.site.unitOf(file, this.language);
    this.included.add(file);
    this.#including.push(file);
    this.declare(unit);
    const returns: Frame["returns"] = [];
    const printed = this.capture(() => {
      const flow = this.within({ unit, returns, base: this.around.length, site: undefined }, () =>
        this.run(unit.main),
      );
      if (flow === "exit") this.pending = flow;
    });
    this.#including.pop();
    if (/\S/.test(printed)) this.output += this.marks.add({ kind: "part", file }) + printed + END;
    return this.resultOf(returns, true);
  }

  /** Marks what a layout takes from its page. */
  own(printed: string): string {
    return this.marks.add({ kind: "own" }) + printed + END;
  }
}
