import { Parser } from "htmlparser2";
import { refusePast } from "./limits.ts";
import { lineFinder } from "./lines.ts";
import type { Source } from "./source.ts";

const DECLARED_ENCODING = /^<\?xml[^>]*encoding=["']([\w-]+)/;

export class XmlElement {
  /** Elements and text, in order. */
  readonly content: (XmlElement | string)[] = [];
  readonly children: XmlElement[] = [];

  constructor(
    /** As written, with its prefix. */
    readonly name: string,
    readonly attributes: ReadonlyMap<string, string>,
    readonly line: number,
    readonly parent: XmlElement | undefined,
  ) {}

  attribute(name: string): string | undefined {
    return this.attributes.get(name);
  }

  /** All the text inside it, that of its descendants included. */
  get text(): string {
    return this.content.map((part) => (typeof part === "string" ? part : part.text)).join("");
  }

  child(name: string): XmlElement | undefined {
    return this.children.find((child) => child.name === name);
  }

  /** The address that a prefix stands for here. The empty prefix is the default namespace. */
  namespace(prefix: string): string | undefined {
    return this.attribute(prefix ? `xmlns:${prefix}` : "xmlns") ?? this.parent?.namespace(prefix);
  }
}

/**
 * The root element. Broken markup is read as far as it goes, and entities that a document defines
 * for itself are left as they are written, so none can expand. Throws when there is no element.
 */
export function parseXml(text: string): XmlElement {
  const lineOf = lineFinder(text);
  const open: XmlElement[] = [];
  let root: XmlElement | undefined;
  let count = 0;
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        refusePast("nesting", open.length + 1);
        refusePast("elements", ++count);
        const parent = open.at(-1);
        const element = new XmlElement(
          name,
          new Map(Object.entries(attributes)),
          lineOf(parser.startIndex),
          parent,
        );
        parent?.content.push(element);
        parent?.children.push(element);
        root ??= element;
        open.push(element);
      },
      ontext: (part) => open.at(-1)?.content.push(part),
      onclosetag: () => open.pop(),
    },
    { xmlMode: true },
  );
  parser.end(text);
  if (!root) throw new Error("it holds no XML element");
  return root;
}

export function readXml(file: string, source: Source): XmlElement {
  return parseXml(
    source.text(
      file,
      () => DECLARED_ENCODING.exec(source.bytes(file).toString("latin1", 0, 200))?.[1],
    ),
  );
}
