// Runs a main program, and the programs that it calls.
import { posix } from "node:path";
import { Flow, type Happening, type Tail } from "../dialogue/flow.ts";
import { isKnown } from "../dialogue/holes.ts";
import { Memory } from "../dialogue/memory.ts";
import type { Path } from "../dialogue/paths.ts";
import type { Item } from "./data-division.ts";
import { DATA_VERBS, forgetAfter } from "./data-verbs.ts";
import { Operands } from "./operands.ts";
import { Procedure } from "./procedure.ts";
import type { Program } from "./program.ts";
import type { Statement } from "./statements.ts";
import { type Datum, type Place, placeOf, Storage } from "./storage.ts";
import { type Console, TerminalVerb } from "./terminal-verbs.ts";
import { withoutFillers } from "./tokens.ts";
import { WORDS } from "./words.ts";

export type FindProgram = (name: string, from: Program) => Program | undefined;

/** What `clear` writes when TERM is `linux`. */
const SYSTEM_CLEAR = "\x1b[H\x1b[J\x1b[3J";
/** Milliseconds in the unit of each routine that sleeps. */
const SLEEPS = new Map(
  Object.entries({ C$SLEEP: 1000, SLEEP: 1000, CBL_GC_NANOSLEEP: 1e-6, CBL_OC_NANOSLEEP: 1e-6 }),
);
/** A program that waits and does more than this is a screen of its own, the same for any caller. */
const LARGEST_HELPER = 12;

export class RunUnit {
  readonly flow: Flow;
  readonly reached = new Set<Program>();
  readonly #console: Console = { isExtended: false, pen: {}, painted: new Set() };
  readonly #storages = new Map<Program, Storage>();
  readonly #running = new Map<Program, Happening>();
  readonly #done = new Map<string, { mark: Happening; tails: readonly Tail[] | undefined }>();

  constructor(
    main: Program,
    readonly find: FindProgram,
  ) {
    this.flow = new Flow({ name: main.name, sources: main.sources, program: main.name }, main.at);
    const path = { ...this.flow.start, memory: new Memory<string>() };
    if (this.#run(main, path, [])) this.flow.emit(path, main, "exit", main.at);
  }

  #storageOf(program: Program): Storage {
    const storage: Storage = this.#storages.getOrInsertComputed(
      program,
      () =>
        new Storage(
          program.divisions.data,
          ({ value }) => value && new Operands(value, storage, new Memory()).operand(),
        ),
    );
    return storage;
  }

  /** Gives the parameters' last values, or nothing when the program does not return. */
  #run(program: Program, path: Path<string>, args: Datum[]): (string | undefined)[] | undefined {
    const { flow } = this;
    const { divisions } = program;
    const key = [
      program.file,
      program.name,
      ...args.map(({ bytes }) => (isKnown(bytes) && /\p{L}{3}/u.test(bytes) ? bytes : "")),
    ].join();
    const done = this.#done.get(key);
    const earlier = this.#running.get(program) ?? done?.mark;
    if (earlier) {
      flow.link(path, earlier);
      flow.counts.waits++;
      path.tails = done?.tails ?? [];
      return done?.tails && [];
    }
    this.reached.add(program);
    const storage = this.#storageOf(program);
    const memory = new Memory<string>();
    const places = divisions.parameters
      .flatMap(({ key: name }) => divisions.data.find(name) ?? [])
      .map((item) => placeOf(item));
    for (const [index, { bytes }] of args.entries()) {
      const place = places[index];
      if (place && isKnown(bytes))
        storage.store(memory, place, bytes.padEnd(place.size).slice(0, place.size));
    }
    const [count, waits] = [flow.happenings.length, flow.counts.waits];
    const mark = flow.emit(path, program, "mark", program.at);
    this.#running.set(program, mark);
    const procedure = new Procedure(divisions, storage, flow, (statement, each) =>
      flow.within(statement, undefined, () => this.#act(program, statement, each)),
    );
    const ended = procedure.run({ ...path, memory });
    this.#running.delete(program);
    if (flow.counts.waits > waits && flow.happenings.length - count > LARGEST_HELPER)
      this.#done.set(key, { mark, tails: ended?.tails });
    if (!ended) return undefined;
    Object.assign(path, ended, { memory: path.memory });
    return places
      .map((place) => storage.load(ended.memory, place).bytes)
      .map((bytes) => (isKnown(bytes) ? bytes : undefined));
  }

  #act(program: Program, statement: Statement, path: Path<string>): boolean {
    const { flow } = this;
    const { verb, tokens, at } = statement;
    const { data, statuses } = program.divisions;
    const storage = this.#storageOf(program);
    const operands = new Operands(tokens, storage, path.memory);
    const terminal = (): TerminalVerb =>
      new TerminalVerb(statement, path, storage, flow, this.#console);
    if (verb === "CALL" || verb === "CHAIN") return this.#call(program, statement, path, operands);
    if (verb === "STOP" && operands.peek() === "RUN") {
      flow.emit(path, statement, "exit", at);
      return false;
    }
    if (verb === "DISPLAY" || verb === "STOP") terminal().display();
    if (verb === "STOP") flow.wait(path, statement, at, { waitsFor: "line" });
    if (verb === "CONTINUE" && operands.accept("AFTER"))
      this.#sleep(statement, path, operands.arithmetic().number, 1000);
    if (verb === "ACCEPT") terminal().accept();
    if (verb === "ALTER")
      flow.unresolved(
        path,
        statement,
        at,
        "ALTER changes where a GO TO leads, and is not followed",
      );
    const changed = [
      ...(verb === "ACCEPT" || WORDS.fileVerbs.has(verb)
        ? statuses.map(({ key }) => data.find(key))
        : []),
      ...(verb === "READ" || verb === "RETURN"
        ? (data.files.get(operands.peek()) ?? []).toReversed()
        : []),
      ...(verb === "SEARCH" ? indexesOf(operands) : []),
    ];
    for (const item of changed) if (item) storage.forget(path.memory, placeOf(item));
    DATA_VERBS.get(verb)?.(operands);
    return true;
  }

  #sleep(statement: Statement, path: Path<string>, amount: number | undefined, unit: number): void {
    this.flow.wait(path, statement, statement.at, {
      waitsFor: "time",
      durationMs: amount ? amount * unit : undefined,
    });
  }

  #call(caller: Program, statement: Statement, path: Path<string>, operands: Operands): boolean {
    const { flow } = this;
    const { storage, memory } = operands;
    operands.skip("STATIC");
    const called = operands.operand().bytes;
    const args: { datum: Datum; place: Place | undefined }[] = [];
    for (let isShared = true; operands.token && !operands.accept("RETURNING", "GIVING");) {
      operands.skip("USING", "BY");
      if (operands.accept("REFERENCE", "CONTENT", "VALUE"))
        isShared = operands.peek(-1) === "REFERENCE";
      const { index } = operands;
      const place = isShared && operands.token?.kind === "word" ? operands.place() : undefined;
      operands.index = index;
      args.push({ datum: operands.operand(), place });
    }
    forgetAfter(operands.peek())(operands);
    const name = withoutFillers(called).trim().toUpperCase();
    const [first] = args;
    const unit = SLEEPS.get(name);
    if (unit) this.#sleep(statement, path, Number(first?.datum.number ?? first?.datum.bytes), unit);
    if (unit) return true;
    if (name === "SYSTEM" || name === "C$SYSTEM")
      return this.#system(caller, statement, path, first?.datum.bytes ?? "");
    const names = storage.holes.whole(called)?.options ?? [name];
    const programs = names.flatMap((each) => this.find(each.trim(), caller) ?? []);
    const [program] = programs;
    let results: (string | undefined)[] | undefined = [];
    if (programs.length > 1) {
      const tails = programs.flatMap((each) => {
        const own = { ...path };
        return this.#enter(each, own, []) ? own.tails : [];
      });
      path.tails = tails;
    } else if (program)
      results = this.#enter(
        program,
        path,
        args.map(({ datum }) => datum),
      );
    else if (!/^(CBL_|C\$|OCESQL)/.test(name)) {
      const problem = isKnown(name)
        ? `${name} is called, and is not in the project`
        : "The program that is called here is chosen at run time";
      flow.unresolved(path, statement, statement.at, problem);
    }
    for (const [index, { place }] of args.entries()) {
      const bytes = results?.[index];
      if (place && bytes?.length === place.size) storage.store(memory, place, bytes);
      else if (place) storage.forget(memory, place);
    }
    return results !== undefined;
  }

  #enter(program: Program, path: Path<string>, args: Datum[]): (string | undefined)[] | undefined {
    if (this.flow.isTooDeep() || !program.uses("DISPLAY", "ACCEPT", "CALL")) return [];
    return this.flow.within(program, undefined, () => this.#run(program, path, args));
  }

  #system(caller: Program, statement: Statement, path: Path<string>, command: string): boolean {
    const { flow } = this;
    const { at } = statement;
    const [word = "", amount] = command.replace(/\0/g, "").trim().split(/\s+/);
    const name = posix.parse(word.replaceAll("\\", "/")).name.toUpperCase();
    const program = this.find(name, caller);
    if (/^(CLEAR|CLS)$/.test(name)) flow.emit(path, statement, "clear", at, { text: SYSTEM_CLEAR });
    else if (name === "SLEEP") this.#sleep(statement, path, Number(amount), 1000);
    else if (name === "PAUSE") flow.wait(path, statement, at, { waitsFor: "key" });
    else if (!program)
      flow.unresolved(path, statement, at, "What this shell command prints is not known");
    else {
      // It is a process of its own, so its STOP RUN comes back here.
      const { length } = flow.happenings;
      const returns = this.#enter(program, path, []);
      const stops = flow.happenings.slice(length).filter(({ kind }) => kind === "exit");
      for (const stop of stops) stop.kind = "mark";
      path.tails = [
        ...(returns ? path.tails : []),
        ...stops.map((from) => ({ from, isFirst: true })),
      ];
    }
    return true;
  }
}

function indexesOf({ tokens, storage: { data } }: Operands): (Item | undefined)[] {
  const names = tokens.flatMap(({ key }) => data.find(key) ?? []);
  const [table, ...varied] = names;
  const indexes = table?.clauses
    .map(({ key }) => data.find(key))
    .filter((item) => item?.flags.has("INDEX"));
  return [...varied, ...(indexes ?? [])];
}
