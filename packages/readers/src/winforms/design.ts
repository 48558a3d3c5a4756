// Runs `InitializeComponent` on paper: which components it makes, sets and puts inside which.
import type { Location } from "@screens/model";
import type { Expression, Routine, Statement } from "../code/syntax/tree.ts";
import { namesOf } from "../dotnet/hookups.ts";
import type { Resources } from "../dotnet/resources.ts";
import type { Form } from "./forms.ts";
import { type Value, valueOfCode, valueOfEntry } from "./value.ts";

/** Parts of a container that hold controls, and that the designer does not create. */
const INNER_PANEL = /^(Panel[12]|ContentPanel|\w+ToolStripPanel)$/;
const NESTING =
  /^(Controls|TabPages|Items|DropDownItems|MenuItems|Buttons|Panels|Tabs|Pages|Groups|ItemLinks)$/;

export class Component {
  readonly properties = new Map<string, Value>();
  /** What was added to each of its collections, other than its children. */
  readonly collections = new Map<string, Value[]>();
  readonly children: Component[] = [];
  parent: Component | undefined;
  /** What its constructor was given. */
  created: Value | undefined;
  /** A variable of the routine, which is no member of the form. */
  local = false;

  constructor(
    public id: string,
    readonly className: string,
    readonly at: Location,
    readonly declaredIn: Form,
  ) {}

  /** The first of these properties that is set. */
  get(...names: string[]): Value | undefined {
    for (const name of names) {
      const value = this.properties.get(name.toLowerCase());
      if (value) return value;
    }
    return undefined;
  }

  number(name: string): number | undefined {
    return this.get(name)?.numbers[0];
  }

  word(name: string): string | undefined {
    return this.get(name)?.words[0];
  }

  flag(name: string): boolean | undefined {
    const word = this.word(name)?.toLowerCase();
    return word === "true" || word === "false" ? word === "true" : undefined;
  }
}

export class Design {
  readonly root: Component;
  /** By name in lower case. */
  readonly components = new Map<string, Component>();
  readonly all: Component[] = [];
  readonly hookups: { path: string[]; value: Expression }[] = [];
  #form: Form;

  /** `lineage` is the form, then the forms that it inherits. */
  constructor(
    lineage: [Form, ...Form[]],
    readonly resources: Resources,
  ) {
    [this.#form] = lineage;
    this.root = new Component(
      this.#form.whole.name,
      this.#form.baseName,
      this.#form.at,
      this.#form,
    );
    for (const form of lineage.toReversed()) {
      this.#form = form;
      for (const { routine, body } of form.setup) for (const node of body) this.#run(node, routine);
    }
  }

  find(value: Value | undefined): Component | undefined {
    return this.components.get(value?.words[0]?.toLowerCase() ?? "");
  }

  #run(node: Statement, routine: Routine): void {
    if (node.kind === "declare" && node.variable.value?.kind === "new")
      this.#create(node.variable.name, node.variable.value, routine).local = true;
    else if (node.kind === "expression" && node.expression.kind === "call")
      this.#call(node.expression, routine);
    else if (node.kind === "expression" && node.expression.kind === "assign") {
      const { target, value, operator } = node.expression;
      const path = namesOf(target);
      const [name = ""] = path;
      if (operator === "+=") this.hookups.push({ path, value });
      else if (
        value.kind === "new" &&
        path.length === 1 &&
        !/^(Size|SizeF|Point|Font|Padding|Icon|Bitmap)$/.test(value.type)
      )
        this.#create(name, value, routine);
      else this.#set(path, this.#value(value, routine));
    }
  }

  #create(name: string, node: Expression & { kind: "new" }, routine: Routine): Component {
    const component = new Component(name, node.type, routine.unit.locate(node), this.#form);
    // A base form's private `label1` is not its heir's.
    const hidden = this.components.get(name.toLowerCase());
    if (hidden)
      hidden.id =
        hidden.declaredIn === this.#form
          ? `${name}${this.all.length}`
          : `${hidden.declaredIn.whole.name}.${name}`;
    this.components.set(name.toLowerCase(), component);
    this.all.push(component);
    component.created = valueOfCode({ ...node, initializers: [] }, routine);
    for (const each of node.initializers)
      if (each.kind === "assign")
        this.#set([name, ...namesOf(each.target)], this.#value(each.value, routine));
    return component;
  }

  #stored(key: string): Value | undefined {
    const { resx: file, whole } = this.#form;
    const entry = file ? this.resources.entriesOf(file).get(key) : undefined;
    return file && entry ? valueOfEntry({ key, entry, file, owner: whole.name }) : undefined;
  }

  #value(node: Expression, routine: Routine): Value {
    const value = valueOfCode(node, routine);
    const call = node.kind === "cast" ? node.operand : node;
    const fetches =
      call.kind === "call" && /^Get(String|Object)$/.test(namesOf(call.callee).at(-1) ?? "");
    return (fetches && this.#stored(value.strings[0] ?? "")) || value;
  }

  /** The component that a path starts with, and what is left of the path. */
  #owner(path: string[]): [Component, string[]] {
    const [name = "", part = ""] = path;
    const component = this.components.get(name.toLowerCase());
    if (!component) return [this.root, path];
    if (!INNER_PANEL.test(part)) return [component, path.slice(1)];
    const id = `${component.id}.${part}`;
    let panel = component.children.find((child) => child.id === id);
    if (!panel) {
      panel = new Component(id, "Panel", component.at, component.declaredIn);
      this.#adopt(component, panel);
    }
    return [panel, path.slice(2)];
  }

  #set(path: string[], value: Value): void {
    const [component, rest] = this.#owner(path);
    component.properties.set(rest.join(".").toLowerCase(), value);
  }

  #adopt(parent: Component, child: Component): void {
    for (let above: Component | undefined = parent; above; above = above.parent)
      if (above === child) return;
    child.parent?.children.splice(child.parent.children.indexOf(child), 1);
    child.parent = parent;
    parent.children.push(child);
  }

  #call({ callee, args }: Expression & { kind: "call" }, routine: Routine): void {
    const path = namesOf(callee);
    const method = path.pop() ?? "";
    const [first, second, third] = args;
    if (!first) return;
    if (method === "ApplyResources" && second?.kind === "string") {
      const { resx } = this.#form;
      for (const key of resx ? this.resources.keysUnder(resx, second.value) : []) {
        const value = this.#stored(key);
        if (value) this.#set([...namesOf(first), key.slice(second.value.length + 1)], value);
      }
    } else if (
      method.startsWith("Set") &&
      second &&
      this.components.has(namesOf(first).join().toLowerCase())
    )
      // A provider, such as a tool tip, gives another control one more property.
      this.#set([...namesOf(first), method.slice(3)], this.#value(second, routine));
    else if (method === "Add" || method === "AddRange") {
      const [owner, rest] = this.#owner(path);
      const name = rest.at(-1) ?? "";
      const items =
        first.kind === "list"
          ? first.items
          : method === "AddRange" && first.kind === "new"
            ? first.initializers
            : [first];
      for (const item of items) {
        const made = item.kind === "new" && name === "Controls";
        const child = made
          ? this.#create(`${item.type}${this.all.length}`, item, routine)
          : this.components.get(namesOf(item).join().toLowerCase());
        if (!child || !NESTING.test(name) || /^(ListView(Item|Group))$/.test(child.className)) {
          const values = owner.collections.getOrInsert(name, []);
          values.push(this.#value(item, routine));
          continue;
        }
        this.#adopt(owner, child);
        if (second && third) {
          child.properties.set("column", valueOfCode(second, routine));
          child.properties.set("row", valueOfCode(third, routine));
        }
      }
    }
  }
}
