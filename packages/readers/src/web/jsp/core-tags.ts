// JSP's expression language, and the tags that are statements: JSTL's, and their likes in Struts.
import { dialectNamed } from "../../code/syntax/dialect.ts";
import { CodeUnit, type Expression, type Statement } from "../../code/syntax/tree.ts";
import { includeOf, type TagNode, type Template } from "../templates/assemble.ts";
import { braceExpression, braces } from "../templates/hosts.ts";
import { callOf, nameOf, printOf, statementOf } from "../templates/nodes.ts";

const CONDITIONS =
  /^(if|when|elseif|present|notpresent|equal|notequal|empty|notempty|authorize|messagespresent|hasbinderrors)$/;
const PLAIN_PREFIXES = /^(o|v|w|x|st1|svg|xml|xsl|fb|g):/i;

/** Joins each `when`, or `if`, to the branches that follow it. */
function chained(body: Statement[]): Statement[] {
  const branches = body.filter((node) => node.kind === "if" || node.kind === "with");
  return branches.reduceRight<Statement[]>(
    (otherwise, node) => (node.kind === "if" ? [{ ...node, otherwise }] : node.body),
    [],
  );
}

function lower(tag: TagNode): Statement[] | undefined {
  const { attributes, body, start, end } = tag;
  const span = { start, end };
  const name = tag.name.toLowerCase().replace(/^\w+:/, "");
  const given = (...keys: string[]): Expression | undefined =>
    keys.map((key) => attributes.get(key)).find(Boolean);
  const word = (...keys: string[]): string => {
    const value = given(...keys);
    return value?.kind === "string" ? value.value : "";
  };
  const unknown: Expression = { kind: "unknown", ...span };
  if (/^([@#]|directive\.)?include$|^import$/.test(name)) return includeOf(tag);
  if (name === "@page" && given("contenttype"))
    return [
      statementOf({
        kind: "assign",
        operator: "=",
        target: nameOf("contentType", span),
        value: given("contenttype") ?? unknown,
        ...span,
      }),
    ];
  if (
    name.startsWith("@") ||
    /^(directive\.|usebean|setproperty|set(bundle|locale)|query|update)/.test(name)
  )
    return [];
  if (CONDITIONS.test(name)) {
    const test = given("test");
    return [
      {
        kind: "if",
        test: test && test.kind !== "string" ? test : { ...(test ?? span), kind: "unknown" },
        body,
        otherwise: [],
        ...span,
      },
    ];
  }
  if (name === "otherwise") return [{ kind: "with", subject: unknown, body, ...span }];
  if (name === "else") return [{ kind: "if", test: unknown, body, otherwise: [], ...span }];
  if (name === "choose") return chained(body);
  if (/^(foreach|fortokens|iterate|iterator)$/.test(name)) {
    const key = word("var", "id") || "item";
    const items = given("items");
    return [
      {
        kind: "loop",
        each: {
          variable: { name: key, key },
          collection: items && items.kind !== "string" ? items : unknown,
        },
        head: span,
        body,
        ...span,
      },
    ];
  }
  if (name === "out")
    return [printOf(callOf("htmlspecialchars", [given("value") ?? unknown], span))];
  if (/^(write|property|getproperty)$/.test(name))
    return [printOf(callOf("Eval", [given("property", "value", "name") ?? unknown], span))];
  if (/^format(date|number)$/.test(name) && !given("var"))
    return [printOf(given("value") ?? unknown)];
  if (/^(forward|redirect)$/.test(name))
    return [
      statementOf(callOf("#redirect", [given("page", "url", "href", "forward") ?? unknown], span)),
    ];
  return undefined;
}

export function jspTemplate(): Template {
  const dialect = dialectNamed("el");
  return {
    host: braces("java"),
    hasExpressionLanguage: true,
    isServerTag: (name) => name.includes(":") && !PLAIN_PREFIXES.test(name),
    special: (piece, { file, text }) => braceExpression(new CodeUnit(file, text, dialect), piece),
    lower,
  };
}
