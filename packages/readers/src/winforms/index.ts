import type { LegacyScreen } from "@screens/model";
import { parseEach } from "../code/units.ts";
import { withParts } from "../desktop/parts.ts";
import type { Family } from "../family.ts";
import type { Source } from "../source/source.ts";
import { formsOf } from "./forms.ts";
import { kindOf, originOf, readForm } from "./read-form.ts";

const SIGN =
  /\bClientSize\s*=|\bAutoScale(Mode|BaseSize)\b|ApplyResources\((this|Me),|(:|Inherits)\s*(System\.Windows\.Forms\.)?Form\b/;

function hasForms(source: Source): boolean {
  const shows = (file: string): boolean => SIGN.test(source.text(file));
  return source.files(".cs", ".vb").some((file) => parseEach([file], shows, [])[0]);
}

export const winforms: Family = {
  discover(source, config) {
    if (!hasForms(source)) return { screens: [] };
    const forms = formsOf(source, config);
    const screens = forms.screens.map((form) => {
      const { key, at, whole, designed, baseName } = form;
      const signature = designed
        ? `InitializeComponent of the ${baseName} ${whole.name}`
        : `${whole.name} extends Form`;
      return {
        key,
        origin: originOf(form),
        name: whole.name,
        kind: kindOf(form, forms),
        at,
        evidence: { ...at, signature },
      };
    });
    return { screens, diagnostics: forms.solution.diagnostics.splice(0) };
  },

  read({ key }, source, config) {
    const forms = formsOf(source, config);
    const readKey = (each: string): LegacyScreen => {
      const form = forms.byKey.get(each);
      if (!form) throw new Error(`${each} is not a form`);
      return readForm(form, forms);
    };
    return withParts(readKey(key), readKey);
  },
};
