import { expect, test } from "vitest";
import { flowOf } from "../sites.ts";
import { parseBraces } from "./braces.ts";
import { dialectNamed } from "./dialect.ts";
import { parsePascal } from "./pascal.ts";

const SAMPLES = {
  c: `#define ROWS (2 + 1)
    static const char *items[ROWS] = { "a" "b", "\\x41\\n" };
    #if 0
    void gone() { hidden(); }
    #endif
    BEGIN_MAP(A, B)
    END_MAP()
    int Shop::run(const char *name, int n) {
      for (int i = 0; i < ROWS; i++) switch (key) { case 1: if (n > 0) say((char *)items[i]); break; default: leave(); }
    }`,
  csharp: `namespace N { public partial class Shop : Form { private List<int> all = new();
    [Obsolete] public void run(string name, int n) { foreach (var i in all) if (n > 0) say($"Hi {name}"); go.Click += (s, e) => leave(); } } }`,
  java: `public class Shop extends Form { @Override void run(String name, int n) throws E {
    for (int i : all) if (n > 0) say("Hi"); b = new Listener() { @Override public void on(View v) { leave(); } }; } }`,
  kotlin: `class Shop : Form() {\n override fun run(name: String, n: Int) {\n for (i in all) if (n > 0) say("Hi $name")\n val b = { v -> leave() }\n }\n}`,
  swift: `class Shop: Form {\n func run(_ name: String, n: Int) {\n for i in all { if n > 0 { say(text: "Hi \\(name)") } }\n guard let b = c else { leave(); return }\n }\n}`,
};
const PASCAL = `unit A; interface type TShop = class(TForm) F: array[0..1] of record x: Byte end; procedure Run; end;
  implementation procedure TShop.Run(name: string; n: Integer); var i: Integer;
  begin for i := 1 to 3 do case i of 1, 2: if n > 0 then say('Hi'); else leave end end; end.`;

function parse(name: string, text: string) {
  return name === "pascal" ? parsePascal("a", text) : parseBraces("a", text, dialectNamed(name));
}

const ALL = Object.entries({ ...SAMPLES, pascal: PASCAL });

test.each(ALL)("%s gives routines, calls and their conditions", (name, text) => {
  const unit = parse(name, text);
  expect(unit.routines).toMatchObject([
    { key: "run", parameters: [{ key: "name" }, { key: "n" }] },
  ]);
  expect(unit.routines[0].owner).toMatch(/shop$/i);
  const calls = flowOf(unit.routines[0]).sites.filter(
    (site) => site.kind === "call" && ["say", "leave"].includes(site.key),
  );
  expect(calls.map(({ key }) => key)).toEqual(["say", "leave"]);
  expect(unit.quote(calls[0].branch.condition.test)).toBe("n > 0");
});

test("C gives macros and tables, with escapes decoded and neighbours joined", () => {
  expect(parse("c", SAMPLES.c).variables).toMatchObject([
    { key: "ROWS", value: { kind: "binary", operator: "+" } },
    { key: "items", value: { items: [{ value: "ab" }, { value: "A\n" }] } },
  ]);
});

test.each(ALL)("%s that is cut short, or nested without end, is still parsed", (name, text) => {
  for (let length = 0; length < text.length; length++) {
    expect(parse(name, text.slice(0, length)).routines.length).toBeLessThan(2);
  }
  const head =
    name === "pascal"
      ? "procedure a; begin "
      : name === "kotlin" || name === "swift"
        ? "func a() { "
        : "void a() { ";
  for (const piece of ["(", "{ ", "begin ", "if (a) ", "a + ", "a.", "not ", "x = "]) {
    const { routines } = parse(name, head + piece.repeat(20_000));
    expect(routines.map((routine) => flowOf(routine).sites)).toHaveLength(1);
  }
});
