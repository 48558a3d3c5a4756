import { printable } from "./outcome.ts";

export interface TestCase {
  name: string;
  failure?: string;
}

function attribute(text: string): string {
  return printable(text).replace(/[<>&"\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function toJUnit(suite: string, cases: readonly TestCase[]): string {
  const failures = cases.filter(({ failure }) => failure !== undefined).length;
  const elements = cases.map(({ name, failure }) => {
    const inner = failure === undefined ? "" : `<failure message="${attribute(failure)}"/>`;
    return `    <testcase classname="reversa-screens.${suite}" name="${attribute(name)}">${inner}</testcase>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    "<testsuites>",
    `  <testsuite name="${suite}" tests="${cases.length}" failures="${failures}">`,
    ...elements,
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}
