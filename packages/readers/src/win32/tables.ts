import table from "@screens/references/win32-widgets.json";
import * as z from "zod";
import { classTableOf } from "../desktop/class-lookup.ts";

const Names = z.record(z.string(), z.string());
const parsed = z
  .object({
    statements: z.record(z.string(), z.array(z.string())),
    classMacros: Names,
    mfcClasses: Names,
    commonDialogs: Names,
    codePages: Names,
  })
  .parse(table);

export const CLASSES = classTableOf(table);
/** The class, then the styles, that a statement such as `GROUPBOX` implies. */
export const STATEMENTS = new Map(Object.entries(parsed.statements));
export const LANGUAGE_CODE_PAGES = Object.entries(parsed.codePages);
export const MFC_CLASSES = new Map(Object.entries(parsed.mfcClasses));
export const COMMON_DIALOGS = new Map(Object.entries(parsed.commonDialogs));
const CLASS_MACROS = new Map(Object.entries(parsed.classMacros));

/** `WC_EDIT` and `WC_EDITW` are `Edit`. */
export function classOfMacro(name: string): string {
  return CLASS_MACROS.get(name) ?? CLASS_MACROS.get(name.slice(0, -1)) ?? name;
}
