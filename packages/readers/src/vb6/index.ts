import type { LegacyScreen } from "@screens/model";
import { withParts } from "../desktop/parts.ts";
import type { Family } from "../family.ts";
import { projectOf } from "./project.ts";
import { kindOf, ORIGIN, readForm } from "./read-form.ts";

export const vb6: Family = {
  discover(source, config) {
    if (source.files(".frm").length === 0) return { screens: [] };
    const { forms, leftOut, diagnostics } = projectOf(source, config);
    const screens = [...forms.values()]
      .filter(({ isControl }) => !isControl)
      .map((form) => {
        const { at, name, type } = form.root;
        const evidence = { ...at, signature: `Begin ${type} ${name}` };
        return { key: form.file, origin: ORIGIN, name, kind: kindOf(form), at, evidence };
      });
    return { screens, leftOut, diagnostics };
  },

  read({ key }, source, config) {
    const project = projectOf(source, config);
    const readFile = (file: string): LegacyScreen => {
      const form = project.forms.get(file);
      if (!form) throw new Error(`${file} is not a VB6 form`);
      return readForm(form, project);
    };
    return withParts(readFile(key), readFile);
  },
};
