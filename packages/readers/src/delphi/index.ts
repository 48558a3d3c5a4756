import { posix } from "node:path";
import type { Family } from "../family.ts";
import { FORM_EXTENSIONS, formText } from "./form-file.ts";
import { inventoryOf } from "./inventory.ts";
import { originOf, partsOf, readForm } from "./read-form.ts";

export const delphi: Family = {
  discover(source, config) {
    if (source.files(...FORM_EXTENSIONS).length === 0) return { screens: [] };
    const { project, screens, leftOut } = inventoryOf(source, config);
    const found = [...screens.values()].map(({ form, kind }) => {
      const { at, name, className, keyword } = form.root;
      const evidence = { ...at, signature: `${keyword} ${name}: ${className}` };
      return { key: form.file, origin: originOf(form), name, kind, at, evidence };
    });
    return { screens: found, leftOut, diagnostics: project.diagnostics };
  },

  read({ key }, source, config) {
    const inventory = inventoryOf(source, config);
    const listed = inventory.screens.get(key);
    if (!listed) throw new Error(`${key} is not a Delphi screen`);
    const { form, entry, unreferenced } = listed;
    return {
      screen: {
        ...readForm(form, inventory),
        ...(entry && { entry }),
        ...(unreferenced && { unreferenced }),
      },
      parts: partsOf(form, inventory).map((part) => readForm(part, inventory)),
    };
  },

  sourceText(file, source) {
    const isForm = FORM_EXTENSIONS.includes(posix.extname(file).toLowerCase());
    return isForm ? formText(source, file) : undefined;
  },
};
