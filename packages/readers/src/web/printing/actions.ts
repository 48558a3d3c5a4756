// The calls that act on the page or the browser, and the conventions by which a project's own
// helpers are known.
import { posix } from "node:path";
import { CONVENTIONS, isInputCollection, severityIn } from "./conventions.ts";
import { DATA_TYPES, sentencesIn } from "./effects.ts";
import { nameFrom } from "./expressions.ts";
import { type Builtin, formatted, type Invocation } from "./library.ts";
import { HOLE } from "./marks.ts";
import { fieldOf, isKnown, isUnknown, Table, type Value } from "./values.ts";

const ADDRESS = /^[\w./~\ufdd5-]*(\.\w{2,5}|\/)[\w\ufdd5/-]*([?#].*)?$/;

function entryOf(table: Value | undefined, ...keys: string[]): Value | undefined {
  return table instanceof Table
    ? keys.map((key) => table.entries.get(key)).find((value) => value !== undefined)
    : undefined;
}

function entriesOf(table: Value | undefined): [string, Value][] {
  return table instanceof Table ? [...table.entries] : [];
}

function leave(kind: "replace" | "open" | "back"): Builtin {
  return ({ state, node, args }) => {
    state.record(node, { does: "redirect", to: state.text(args[0]), kind });
    return null;
  };
}

function gettext({ state, args: [text, ...values] }: Invocation): Value | undefined {
  if (typeof text !== "string") return text;
  const key = state.plain(text);
  // No catalog can hold a text that has a value built into it.
  if (key.includes(HOLE)) return text;
  const cited =
    state.site.catalog.cite(key, state.page.file) ??
    state.marks.catalog(key, key, state.frame.unit.file);
  return values[0] instanceof Table ? formatted(state, cited, values) : cited;
}

function request({ state, node, name, args }: Invocation): undefined {
  const options = args.find((each) => entryOf(each, "url", "ajax", "method", "type") !== undefined);
  const settings = entryOf(options, "ajax") ?? options;
  const url = [entryOf(settings, "url"), settings, args[0]].find(
    (each) => typeof each === "string" || isUnknown(each),
  );
  if (url === undefined || (isUnknown(url) && /load|table/i.test(name))) return;
  const method = entryOf(settings, "type", "method");
  const data = settings ? entryOf(settings, "data", "body") : args[1];
  const fields =
    typeof data === "string"
      ? [...state.plain(data).matchAll(/\b(\w+)=/g)].map(([, field = ""]) => field)
      : entriesOf(data).map(([key]) => key);
  const verb =
    typeof method === "string" && isKnown(method) ? method : name === "post" ? "POST" : "GET";
  // A serialized form is named by its selector, and stands for all of its fields.
  const form =
    isUnknown(data) && /serialize/.test(data.unit.quote(data.node)) ? [`#${data.name}`] : [];
  state.record(node, {
    does: "request",
    method: verb.toUpperCase(),
    url: state.text(url),
    fields: [...fields, ...form],
  });
}

/** The rules of jQuery Validation, and those of the validators for Bootstrap. */
function validate({ state, node, args: [options] }: Invocation): undefined {
  for (const [field, declared] of entriesOf(entryOf(options, "rules", "fields"))) {
    const rules: [string, Value][] =
      typeof declared === "string"
        ? [[declared, true]]
        : entriesOf(entryOf(declared, "validators") ?? declared);
    const messages = entryOf(entryOf(options, "messages"), field);
    for (const [rule, setting] of rules) {
      const text = [entryOf(setting, "message"), entryOf(messages, rule), messages].find(
        (each) => typeof each === "string",
      );
      if (setting !== false) state.record(node, { does: "check", field, rule, text });
    }
  }
}

export const ACTIONS: Record<string, Builtin> = {
  printFormat({ state, args: [template, ...values] }) {
    state.output += formatted(state, state.text(template), values);
    return null;
  },
  exit({ state, node, args: [last] }) {
    if (typeof last === "string" && last.includes("<")) state.output += last;
    else
      for (const text of sentencesIn(state, last))
        state.record(node, { does: "message", text, severity: "error" });
    state.pending = "exit";
    return null;
  },
  header({ state, node, args, name }) {
    const line = args.map((each) => (typeof each === "string" ? each : "")).join(": ");
    const [, to] =
      /^\W*(?:\d+\W)?(?:location\s*:|refresh:.*?url=)\s*(.*?)(?:: )*$/is.exec(line) ?? [];
    if (to) state.record(node, { does: "redirect", to, kind: "replace" });
    const isType = name !== "header" || /content-type/i.test(line);
    if (isType && state.around.length === 0 && !/html/i.test(line))
      state.isData ||= DATA_TYPES.test(line);
    return null;
  },
  unread({ state, node }) {
    state.record(node, {
      does: "miss",
      what: `${state.frame.unit.file} has a syntax error, so some of what it prints may be missing.`,
    });
    return null;
  },
  redirect: leave("replace"),
  open: leave("open"),
  back: leave("back"),
  define({ state, args: [name, value = null] }) {
    if (typeof name === "string" && !state.globals.entries.has(name))
      state.set(state.globals, name, state.worded(name, value));
    return true;
  },
  defined: ({ state, args: [name] }) =>
    (typeof name === "string" && state.globals.entries.has(name)) || undefined,
  constant: ({ state, args: [name] }) => state.globals.entries.get(state.text(name)),
  global({ state, args }) {
    for (const name of args) state.frame.shared.add(state.text(name));
    return null;
  },
  extract({ state, args: [table] }) {
    for (const [key, value] of entriesOf(table))
      state.set(state.frame.scopes[0] ?? state.globals, `$${key}`, value);
    return null;
  },
  setVariable({ state, args: [name, value = null] }) {
    if (typeof name === "string") state.set(state.globals, name, value);
    return null;
  },
  gettext,
  printGettext(call) {
    call.state.output += call.state.text(gettext(call));
    return null;
  },
  binding: ({ args, unknown }) => ({
    ...unknown,
    name: nameFrom(args.find((each) => typeof each === "string") ?? ""),
  }),
  content: ({ receiver, unknown }) =>
    isUnknown(receiver) ? { ...unknown, name: receiver.name, field: receiver.name } : undefined,
  setText({ state, node, receiver, args: [value] }) {
    if (!isUnknown(receiver)) return undefined;
    const { name } = receiver;
    for (const text of sentencesIn(state, value))
      state.record(
        node,
        CONVENTIONS.messageHolder.test(name)
          ? { does: "message", text, severity: severityIn(name) ?? "info" }
          : { does: "set", target: name, text },
      );
    return undefined;
  },
  request,
  openRequest({ state, node, args: [method, url] }) {
    if (typeof method === "string" && /^(get|post|put|delete)$/i.test(method))
      state.record(node, {
        does: "request",
        method: method.toUpperCase(),
        url: state.text(url),
        fields: [],
      });
    return undefined;
  },
  validate,
  listen({ state, node, name, receiver, args: [first] }) {
    if (first !== undefined && isUnknown(receiver))
      state.record(node, {
        does: "listen",
        target: receiver.name,
        trigger: typeof first === "string" ? first : name,
      });
    return undefined;
  },
  animate({ state, node, name, receiver, args }) {
    const durationMs = args.find((each) => typeof each === "number");
    if (isUnknown(receiver))
      state.record(node, { does: "animate", target: receiver.name, property: name, durationMs });
    return undefined;
  },
};

function lookUp({ state, args }: Invocation): Value | undefined {
  const { catalog } = state.site;
  const keys = args
    .slice(0, 2)
    .map((each) => (typeof each === "string" && isKnown(each) ? each : ""));
  const qualified = keys[1] ? catalog.cite(keys.join("."), state.page.file) : undefined;
  if (qualified !== undefined) return qualified;
  const cited = catalog.cite(keys[0] ?? "", state.page.file, state.frame.unit.file);
  return cited && formatted(state, cited, args.slice(1));
}

function addressOf({ state, args: [page, query] }: Invocation): string | undefined {
  if (typeof page !== "string" || !ADDRESS.test(state.plain(page))) return undefined;
  return typeof query === "string" && /^[\w\ufdd5]+=/.test(state.plain(query))
    ? `${page}?${query}`
    : page;
}

/** What a call means by its name alone. A message is recorded, and the call still goes on. */
export function byConvention(
  call: Invocation,
  owner: string,
  printsMarkup: boolean,
): Value | undefined {
  const { state, node, name, args, unknown } = call;
  const [first] = args;
  const cited = CONVENTIONS.lookUp.test(name) ? lookUp(call) : undefined;
  if (cited !== undefined) return cited;
  const field = args.find((each) => typeof each === "string");
  if (
    field !== undefined &&
    isKnown(field) &&
    (CONVENTIONS.input.test(name) ||
      (isInputCollection(name) && args.length === 1 && !printsMarkup))
  )
    return { ...unknown, name: nameFrom(field), field, usual: null };
  if (field !== undefined && /^request_method$/i.test(field)) return { ...unknown, usual: "GET" };
  const configured = state.site.config.helpers;
  const helper = Object.hasOwn(configured, name) ? configured[name] : undefined;
  if (helper ? helper.does !== "message" : CONVENTIONS.redirect.test(name) && first !== undefined) {
    state.record(node, {
      does: "redirect",
      to: addressOf(call) ?? state.text(args[(helper?.argument ?? 1) - 1]),
      kind: "replace",
    });
    // Java's and JavaScript's redirects return; the rest end the page.
    if (!name.startsWith("send")) state.pending = "exit";
    return null;
  }
  const says =
    helper ||
    CONVENTIONS.message.test(name) ||
    CONVENTIONS.message.test(owner) ||
    CONVENTIONS.messageHolder.test(owner);
  if (says && !CONVENTIONS.notShown.test(`${owner} ${name}`.replace(/dialog|login/gi, ""))) {
    const texts =
      (helper ? args.slice(helper.argument - 1) : args)
        .map((each) => sentencesIn(state, each))
        .find((found) => found.length > 0) ?? [];
    const flags = args.filter((each) => typeof each === "string" && /^\w+$/.test(each)).join(" ");
    const severity = helper?.severity ?? severityIn(`${flags} ${name}`) ?? severityIn(owner);
    for (const text of texts)
      state.record(node, {
        does: "message",
        text,
        severity: severity ?? severityIn(state.plain(text)) ?? "info",
      });
  }
  if (printsMarkup) return undefined;
  if (CONVENTIONS.pass.test(name) && first !== undefined && !says)
    return args.findLast((each) => fieldOf(each) !== undefined) ?? first;
  const address = CONVENTIONS.link.test(name) ? addressOf(call) : undefined;
  // The helper supplies the folder, which the site works out from what is there.
  return (
    address &&
    (/^(https?:|\/)/.test(address) || posix.extname(address) === ""
      ? address
      : address.replace(/^\.\//, ""))
  );
}
