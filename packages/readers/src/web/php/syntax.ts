/** The parts of php-parser's nodes that we read. Its own types give most of them as `any` or not at all. */
export interface PhpNode {
  kind: string;
  loc?: { start: { offset: number }; end: { offset: number } } | null;
  name?: string | PhpNode;
  value?: string | boolean | PhpNode | null;
  raw?: string;
  type?: string;
  operator?: string;
  once?: boolean;
  offset?: PhpNode | false;
  body?: PhpNode | PhpNode[] | null;
  what?: PhpNode;
  left?: PhpNode;
  right?: PhpNode;
  test?: PhpNode;
  key?: PhpNode | null;
  expr?: PhpNode | null;
  expression?: PhpNode | null;
  trueExpr?: PhpNode | null;
  falseExpr?: PhpNode;
  target?: PhpNode;
  source?: PhpNode;
  alternate?: PhpNode | null;
  always?: PhpNode | null;
  extends?: PhpNode | null;
  arguments?: PhpNode[];
  children?: PhpNode[];
  items?: PhpNode[];
  variables?: PhpNode[];
  expressions?: PhpNode[];
  init?: PhpNode[];
  increment?: PhpNode[];
  catches?: PhpNode[];
  constants?: PhpNode[];
  properties?: PhpNode[];
  errors?: PhpNode[];
}

type Engine = new (options: object) => { parseCode(text: string, file: string): PhpNode };

/** Old code uses words that PHP has since reserved, so a file that fails is read again as PHP 5. */
export function parsePhp(file: string, text: string): PhpNode {
  const { Engine }: { Engine: Engine } = require("php-parser");
  const parse = (version: string): PhpNode => {
    const engine = new Engine({
      parser: { version, suppressErrors: true },
      lexer: { short_tags: true },
      ast: { withPositions: true },
    });
    try {
      return engine.parseCode(text.replace(/<\?xml/g, "<!xml"), file);
    } catch (error) {
      // The parser recovers from most syntax errors, and trips over its own gaps after some.
      if (!(error instanceof TypeError)) throw error;
      throw new Error(`${file} has a syntax error. \`php -l\` shows where`, { cause: error });
    }
  };
  const current = parse("8.4");
  if (!current.errors?.length) return current;
  const old = parse("5.6");
  return (old.errors?.length ?? 0) < current.errors.length ? old : current;
}
