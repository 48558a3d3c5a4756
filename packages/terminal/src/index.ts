export * from "./cell.ts";
export * from "./diff.ts";
export * from "./escapes.ts";
export * from "./menu-option.ts";
export * from "./phrases.ts";
export * from "./script.ts";
export * from "./terminal.ts";
