// Folds an expression into the text that a user reads, with `{{name}}` for what is known only at run time.
import { catalogReference, type Interpolation, type LegacyScreen } from "@screens/model";
import { argumentFor, type Bound, type CatalogEntry, type Names, type Scope } from "./names.ts";
import { branchesAround, encloses, flowOf, reaching } from "./sites.ts";
import { type Expression, expressionsIn, lastNameOf, outsideRoutines } from "./syntax/tree.ts";
import { verdictOn } from "./verdict.ts";

export interface Placeholder extends Interpolation {
  name: string;
  /** Set when it is not a value, but text from a catalog. `values` fill in that text's format. */
  entry?: CatalogEntry & { values?: Placeholder[] };
}

export type Wording = (string | Placeholder)[];

const MAX_WORDINGS = 12;
const MAX_STEPS = 1500;
const LOOKS_UP = /str(ing)?$|text$|^tr$|locali[sz]e|translate/i;
const FORMAT_SPECIFIER =
  /%%|%(?:(\d+)[:$])?[-+#0]*[\d*]*(?:\.[\d*]+)?l{0,2}([sdufgnmxeic@])|\{(\d+)(?:[,:][^}]*)?\}/gi;

export function hasWords(wording: Wording): boolean {
  return wording.some((part) => (typeof part === "string" ? /\p{L}/u.test(part) : part.entry));
}

/** Whether a part is known only at run time. */
export function isValue(part: Wording[number]): part is Placeholder {
  return typeof part !== "string" && !part.entry;
}

function joined(lefts: Wording[], rights: Wording[]): Wording[] {
  return lefts.flatMap((left) => rights.map((right) => [...left, ...right])).slice(0, MAX_WORDINGS);
}

class Folding {
  #steps = 0;

  constructor(readonly names: Names) {}

  /** Named after the value itself, not after the conversions around it. */
  #placeholder({ node, scope }: Bound): Wording[] {
    let subject = node;
    let type: Interpolation["type"] = "string";
    for (
      let meaning = this.names.meaningOf(subject);
      meaning?.operand;
      meaning = this.names.meaningOf(subject)
    ) {
      if (!["value", "pass", "lookUp"].includes(meaning.call.does)) break;
      if (type === "string") type = meaning.call.type ?? type;
      subject = meaning.operand;
    }
    while (subject.kind === "call" && subject.callee.kind === "name") {
      const varying = subject.args.find(
        (given) => lastNameOf(given) && !this.#constant(given, scope),
      );
      if (!varying) break;
      subject = varying;
    }
    const named =
      subject.kind === "string"
        ? subject.value
        : expressionsIn(subject).map(lastNameOf).find(Boolean)?.name;
    const name = named?.replace(/[^\p{L}\p{N}_]/gu, "") || "value";
    return [[{ name, type, source: scope.routine.unit.quote(node) }]];
  }

  /** Every text that the expression may give. */
  fold(bound: Bound): Wording[] {
    return (++this.#steps < MAX_STEPS && this.#known(bound)) || this.#placeholder(bound);
  }

  #known({ node, scope }: Bound): Wording[] | undefined {
    const fold = (inner: Expression): Wording[] => this.fold({ node: inner, scope });
    const entries = this.names.catalog(node, scope.routine);
    if (entries.length > 0)
      return entries.map((entry) => [{ name: entry.key, type: "string", entry }]);
    switch (node.kind) {
      case "string":
      case "number":
        return [[String(node.value)]];
      case "template":
        return node.parts.map(fold).reduce(joined);
      case "cast":
        return fold(node.operand);
      case "unary":
        return node.operator === "@" || node.operator === "&" ? fold(node.operand) : undefined;
      case "conditional":
        return [...fold(node.whenTrue), ...fold(node.whenFalse)];
      case "binary": {
        if (node.operator !== "+" && node.operator !== "&") return undefined;
        const sums = node.operator === "+" && node.right.kind === "number";
        return sums && !hasWords(fold(node.left).flat())
          ? undefined
          : joined(fold(node.left), fold(node.right));
      }
      case "index": {
        const table = this.#constant(node.object, scope);
        if (table?.node.kind !== "list") return undefined;
        const items = table.node.items.filter(({ kind }) => kind !== "number");
        return items.length > 0
          ? items.flatMap((item) => this.fold({ node: item, scope: table.scope }))
          : undefined;
      }
      case "name":
        return this.#variable(node, scope) ?? this.#named(node, scope);
      case "member":
        return this.#named(node, scope) ?? this.#wrapped(node, scope);
      case "call":
        return this.#call(node, scope);
      default:
        return undefined;
    }
  }

  #constant(node: Expression, { routine }: Scope): Bound | undefined {
    const declared = this.names.declarationOf(node, routine);
    if (!declared?.variable.constant || !declared.variable.value) return undefined;
    const { unit } = declared;
    return {
      node: declared.variable.value,
      scope: { routine: unit === routine.unit ? routine : outsideRoutines(unit) },
    };
  }

  #named(node: Expression & { name: string }, scope: Scope): Wording[] | undefined {
    const constant = this.#constant(node, scope);
    if (constant) return this.fold(constant);
    const known = this.names.platform.constants.get(node.name.toLowerCase());
    return known === undefined ? undefined : [[known]];
  }

  /** `saved.Text`, of a read-only field that was made with `new Phrase("Saved.")`. */
  #wrapped({ object, name }: Expression & { kind: "member" }, scope: Scope): Wording[] | undefined {
    const made = /^(text|value)$/i.test(name) ? this.#constant(object, scope) : undefined;
    const [words, other] = made?.node.kind === "new" ? made.node.args : [];
    const wordings = made && words && !other ? this.fold({ node: words, scope: made.scope }) : [];
    return wordings.some(hasWords) ? wordings : undefined;
  }

  #variable(node: Expression & { kind: "name" }, scope: Scope): Wording[] | undefined {
    const passed = argumentFor(node.key, scope);
    const wordings: Wording[] = [];
    // What a helper adds under its own conditions, such as a footer, is not what its caller says.
    const assignments = reaching(scope.routine, node.key, node).filter((site) => {
      if (!scope.caller) return true;
      const own = branchesAround(site).filter(({ span }) => !encloses(span, node));
      return own.length === 0 || verdictOn(own, scope, this.names) === "chosen";
    });
    for (const { value, operator, target } of assignments) {
      const added = this.fold({ node: value, scope });
      wordings.push(
        ...(operator === "=" ? added : joined(this.fold({ node: target, scope }), added)),
      );
      // A text that grows piece by piece is given once, with every piece.
      const grows =
        operator !== "=" ||
        expressionsIn(value).some((part) => part.kind === "name" && part.key === node.key);
      if (grows) break;
    }
    if (wordings.length === 0) return passed && this.fold(passed);
    const textual =
      assignments.some(({ value }) => value.kind === "string") || wordings.some(hasWords);
    return textual || passed || scope.caller
      ? wordings.slice(0, MAX_WORDINGS).reverse()
      : undefined;
  }

  format(template: Bound, values: Expression[]): Wording[] {
    const given = values.flatMap((value) => {
      const passed = (value.kind === "name" && argumentFor(value.key, template.scope)) || {
        node: value,
        scope: template.scope,
      };
      return passed.node.kind === "list"
        ? passed.node.items.map((node) => ({ node, scope: passed.scope }))
        : passed;
    });
    return this.fold(template).map((wording) => {
      let next = 0;
      return wording.flatMap((part) => {
        if (typeof part !== "string") {
          if (!part.entry) return part;
          // Its translations share its specifiers, so a catalog's text keeps them.
          const values = given.flatMap((value) => this.#placeholder(value).flat().filter(isValue));
          return { ...part, entry: { ...part.entry, values } };
        }
        const filled: Wording = [];
        let from = 0;
        for (const { 0: whole, 1: position, 2: letter, 3: numbered, index } of part.matchAll(
          FORMAT_SPECIFIER,
        )) {
          // `%1$s` counts from one, and `%0:s` and `{0}` from zero.
          if (position ?? numbered)
            next = Number(position ?? numbered) - (whole.includes("$") ? 1 : 0);
          const value = whole === "%%" ? undefined : given[next++];
          const [only, other] = value ? this.fold(value) : [[whole === "%%" ? "%" : whole]];
          const inserted = (value && other ? this.#placeholder(value)[0] : only) ?? [];
          const numeric = letter !== undefined && !/[sc@]/i.test(letter);
          filled.push(
            part.slice(from, index),
            ...inserted.map((piece) =>
              numeric && typeof piece !== "string" ? { ...piece, type: "number" as const } : piece,
            ),
          );
          from = index + whole.length;
        }
        return [...filled, part.slice(from)];
      });
    });
  }

  #call(node: Expression & { kind: "call" }, scope: Scope): Wording[] | undefined {
    const fold = (inner: Expression): Wording[] => this.fold({ node: inner, scope });
    const { call, operand } = this.names.meaningOf(node) ?? {};
    const [first, ...rest] = node.args;
    if (call && operand) {
      if (call.does === "pass") return fold(operand);
      if (call.does === "quote") return joined(joined([["'"]], fold(operand)), [["'"]]);
      if (call.does === "format")
        return this.format({ node: operand, scope }, node.args.slice(call.target ?? 1));
      if (call.does === "either") return [...rest.flatMap(fold), ...(rest.length < 2 ? [[]] : [])];
      if (call.does === "character" && operand.kind === "number")
        return [[String.fromCharCode(operand.value)]];
      return undefined;
    }
    // A project's own wrapper around a format.
    const [template = []] = first && rest.length > 0 ? fold(first) : [];
    if (
      first &&
      hasWords(template) &&
      template.some((part) => typeof part === "string" && part.search(FORMAT_SPECIFIER) >= 0)
    ) {
      return this.format({ node: first, scope }, rest);
    }
    // A project's own `LoadString`.
    const isLookUp =
      first && rest.length === 0 && this.names.catalog(first, scope.routine).length > 0;
    return (
      this.#result(node, scope) ??
      (isLookUp && LOOKS_UP.test(lastNameOf(node.callee)?.name ?? "") ? fold(first) : undefined)
    );
  }

  /** A function that does nothing but put a text together. */
  #result({ callee, args }: Expression & { kind: "call" }, scope: Scope): Wording[] | undefined {
    const key = lastNameOf(callee)?.key ?? "";
    const receiver = callee.kind === "member" ? callee.object : undefined;
    const routine = this.names.calleeOf({ key, receiver, args, subjects: [] }, scope.routine);
    if (!routine || routine.body.length !== 1 || routine === scope.routine) return undefined;
    const last = flowOf(routine).sites.at(-1);
    const gives =
      last?.kind === "return" || (last?.kind === "assign" && last.target.kind === "name");
    if (!gives || !last.value || last.branch) return undefined;
    const wordings = this.fold({ node: last.value, scope: { routine, caller: { args, scope } } });
    return wordings.some(hasWords) ? wordings : undefined;
  }
}

/** `values` fill in the text, where it is a format. */
export function wordingsOf(bound: Bound, names: Names, values?: Expression[]): Wording[] {
  const folding = new Folding(names);
  return values ? folding.format(bound, values) : folding.fold(bound);
}

/** One screen's placeholders. Two different values never share a name. */
export class Placeholders {
  readonly declared = new Map<string, Interpolation>();

  readonly catalog = new Map<string, LegacyScreen["catalog"][string]>();

  /** Records a catalog entry, and gives the reference that stands for it. */
  cite({ key, text, file }: CatalogEntry): string {
    this.catalog.set(key, { text, file });
    return catalogReference(key);
  }

  #declare({ name, entry, ...interpolation }: Placeholder): string {
    for (const value of entry?.values ?? []) this.#declare(value);
    if (entry) return this.cite(entry);
    for (let count = 1; ; count++) {
      const numbered = count === 1 ? name : `${name}_${count}`;
      const taken = this.declared.get(numbered);
      if (!taken) this.declared.set(numbered, interpolation);
      if (!taken || taken.source?.toLowerCase() === interpolation.source?.toLowerCase())
        return `{{${numbered}}}`;
    }
  }

  write(wording: Wording): string {
    return wording
      .map((part) => (typeof part === "string" ? part : this.#declare(part)))
      .join("")
      .replace(/\r\n?|\n\r/g, "\n");
  }
}
