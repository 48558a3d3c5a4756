// The .resx files of a .NET project: catalogs of text, and pictures.
import { posix } from "node:path";
import { type Diagnostic, type LegacyScreen, type Variant } from "@screens/model";
import { cultureOf, type ResxEntry, readResx } from "../catalogs/resx.ts";
import type { CatalogEntry } from "../code/names.ts";
import { parseEach } from "../code/units.ts";
import { pictureAddress } from "../desktop/pictures.ts";
import { nearest } from "../source/nearest.ts";
import type { Source } from "../source/source.ts";

export class Resources {
  readonly #entries = new Map<string, Map<string, ResxEntry>>();
  readonly #keys = new Map<string, Map<string, string[]>>();
  readonly #translations: Map<string | undefined, string[]>;

  constructor(
    readonly source: Source,
    readonly diagnostics: Diagnostic[],
  ) {
    this.#translations = Map.groupBy(source.files(".resx"), (file) =>
      cultureOf(file)?.neutral.toLowerCase(),
    );
  }

  entriesOf(file: string): Map<string, ResxEntry> {
    return this.#entries.getOrInsertComputed(
      file,
      () => parseEach([file], () => readResx(this.source, file), this.diagnostics)[0] ?? new Map(),
    );
  }

  /** The keys that `ApplyResources` gives a control: `btnOk.Text` is under `btnOk`. */
  keysUnder(file: string, name: string): string[] {
    const keys = this.#keys.getOrInsertComputed(file, () =>
      Map.groupBy(this.entriesOf(file).keys(), (key) => key.slice(0, key.lastIndexOf("."))),
    );
    return keys.get(name) ?? [];
  }

  culturesOf(file: string): string[] {
    const files = this.#translations.get(file.toLowerCase()) ?? [];
    return files.flatMap((each) => cultureOf(each)?.culture ?? []);
  }

  /** The cultures of a form's own file, and of each catalog that it cites (EC-05). */
  translationsOf({ catalog }: LegacyScreen, own?: string): Variant[] {
    const files = new Set([own ?? [], Object.values(catalog).map(({ file }) => file)].flat());
    const translated = [...files].filter((file) => this.culturesOf(file).length > 0);
    const [first] = translated;
    if (!first) return [];
    const cultures = new Set(translated.flatMap((file) => this.culturesOf(file)));
    const changes = translated.map((file) => {
      const what =
        file === own
          ? "The form's text and sizes come"
          : `The text of ${posix.parse(file).name}.* comes`;
      return `${what} from ${file.replace(/resx$/i, "<culture>.resx")}, for ${this.culturesOf(file).join(", ")}`;
    });
    return [
      {
        name: "translations",
        when: `the culture is ${[...cultures].join(", ")}`,
        at: { file: first, line: 1 },
        changes,
      },
    ];
  }

  /** What `Resources.Key` refers to. Each project of a solution has a `Resources` of its own. */
  find(
    className: string,
    key: string,
    from: string,
  ): { file: string; entry: ResxEntry } | undefined {
    const namesakes = this.source.named(`${className}.resx`);
    if (namesakes.length === 0) return undefined;
    const file = nearest(
      namesakes.filter((each) => this.entriesOf(each).has(key)),
      from,
    );
    const entry = file ? this.entriesOf(file).get(key) : undefined;
    return file && entry ? { file, entry } : undefined;
  }

  text(className: string, key: string, from: string): CatalogEntry | undefined {
    const found = this.find(className, key, from);
    if (!found || found.entry.type) return undefined;
    return { key: `${className}.${key}`, text: found.entry.value, file: found.file };
  }

  /** A picture is stored in the file, or named by it. */
  picture({ value, type }: ResxEntry, file: string): string | undefined {
    if (type !== "ResXFileRef") return pictureAddress(Buffer.from(value, "base64"));
    return this.pictureFile(this.source.resolve(value.split(";")[0] ?? "", file));
  }

  pictureFile(file: string | undefined): string | undefined {
    return file && pictureAddress(this.source.bytes(file));
  }
}
