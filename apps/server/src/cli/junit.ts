import { printable } from "./outcome.ts";

export interface TestCase {
  name: string;
  failure?: string;
  /** It could not be run at all. */
  error?: string;
}

function attribute(text: string): string {
  return printable(text).replace(/[<>&"\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function element(tag: string, message: string | undefined): string {
  return message === undefined ? "" : `<${tag} message="${attribute(message)}"/>`;
}

export function toJUnit(suite: string, cases: readonly TestCase[]): string {
  const failures = cases.filter(({ failure }) => failure !== undefined).length;
  const errors = cases.filter(({ error }) => error !== undefined).length;
  const elements = cases.map(({ name, failure, error }) => {
    const inner = element("failure", failure) + element("error", error);
    return `    <testcase classname="reversa-screens.${suite}" name="${attribute(name)}">${inner}</testcase>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    "<testsuites>",
    `  <testsuite name="${suite}" tests="${cases.length}" failures="${failures}" errors="${errors}">`,
    ...elements,
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}
