import type { Location } from "@screens/model";

/** A property's value as a form file stores it. A set is a list of names. */
export type Value =
  | string
  | number
  | { kind: "name"; name: string }
  | { kind: "list"; values: Value[] }
  | { kind: "collection"; items: Properties[] }
  | Blob;

export interface Blob {
  kind: "blob";
  /** With the white space of the file. Most blobs are never decoded. */
  hex: string;
}

export function bytesOf(blob: Blob): Buffer {
  return Buffer.from(blob.hex.replace(/\s+/g, ""), "hex");
}

function nameOf(value: Value | undefined): string | undefined {
  return typeof value === "object" && value.kind === "name" ? value.name : undefined;
}

/** Each accessor gives the first of its keys that holds a value of that type. */
export class Properties extends Map<string, Value> {
  text(...keys: string[]): string | undefined {
    for (const key of keys) {
      const value = this.get(key);
      if (typeof value === "string") return value;
    }
    return undefined;
  }

  number(...keys: string[]): number | undefined {
    for (const key of keys) {
      const value = this.get(key);
      if (typeof value === "number") return value;
    }
    return undefined;
  }

  name(...keys: string[]): string | undefined {
    for (const key of keys) {
      const name = nameOf(this.get(key));
      if (name !== undefined && name !== "nil") return name;
    }
    return undefined;
  }

  flag(...keys: string[]): boolean | undefined {
    const name = this.name(...keys);
    return name === undefined ? undefined : name.toLowerCase() === "true";
  }

  list(key: string): Value[] | undefined {
    const value = this.get(key);
    return typeof value === "object" && value.kind === "list" ? value.values : undefined;
  }

  names(key: string): string[] | undefined {
    return this.list(key)?.flatMap((value) => nameOf(value) ?? []);
  }

  strings(...keys: string[]): string[] {
    const values = keys.map((key) => this.list(key)).find(Boolean) ?? [];
    return values.filter((value) => typeof value === "string");
  }

  items(...keys: string[]): Properties[] {
    for (const key of keys) {
      const value = this.get(key);
      if (typeof value === "object" && value.kind === "collection") return value.items;
    }
    return [];
  }

  blob(...keys: string[]): Blob | undefined {
    for (const key of keys) {
      const value = this.get(key);
      if (typeof value === "object" && value.kind === "blob") return value;
    }
    return undefined;
  }
}

/** A component as one form file writes it. */
export interface Component {
  keyword: "object" | "inherited" | "inline";
  /** Empty for notebook pages and other anonymous components. */
  name: string;
  className: string;
  /** Its place among siblings that it inherits. */
  position: number | undefined;
  properties: Properties;
  children: Component[];
  at: Location;
}
