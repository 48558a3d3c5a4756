import { expect, test } from "vitest";
import { conditionsOf } from "../conditions.ts";
import { flowOf } from "../sites.ts";
import { parseBasic } from "./basic.ts";
import { outsideRoutines } from "./tree.ts";

const VB6 = `Option Explicit
Private Const TITLE$ = "Shop"
Private Declare Function Beep Lib "k" (ByVal n&) As Long
Private Function Check(name$, Optional n As Long) As Boolean
  On Error GoTo Failed
  Rem say "never"
  With txt(2)
    If Not Trim$(.Text) = "" Then say .Text, , 1: Exit Function Else say ("b") & rs!Name, 2
    .Tag = 10 \\ 3
  End With
  Select Case n
    Case 1 To 3, 7: say "c" & _
      "d"
    Case Else
      Do While n > 0
        If n = 1 Then
          Check = False
        ElseIf n = &H1F& Then
          say Prompt:="e"
        End If
      Loop
  End Select
  Exit Function
Failed:
  Call say("f")
End Function`;

const VBNET = `<Global.A.B()> _
Partial Public Class Shop
  Inherits System.Windows.Forms.Form
  Public Property Size As Integer = 3
  Public ReadOnly Property Name() As String
    Get
      Return "a"c
    End Get
  End Property
  Private Sub Go(ByVal s As Object, e As List(Of Integer)) Handles a.Click,
      MyBase.Load
    Using f As New Pick With {.Text = $"Hi {s}"}
      Try
        AddHandler f.Shown, Sub() say(If(s Is Nothing, "a",
          "b"))
      Catch ex As Exception
        say(CType(ex, A.Fault).Message)
      End Try
    End Using
  End Sub
End Class`;

function said(routine) {
  return flowOf(routine)
    .sites.filter(({ key }) => key === "say")
    .map((site) => [
      site.args.map((arg) => routine.unit.quote(arg)),
      conditionsOf(site, routine.unit),
    ]);
}

test("VB6 gives calls without brackets, under their conditions", () => {
  const unit = parseBasic("a", VB6, "vb6", { className: "Shop" });
  expect(unit.classes[0].fields).toMatchObject([{ name: "TITLE", value: { value: "Shop" } }]);
  expect(unit.routines).toMatchObject([
    { owner: "shop", parameters: [{ key: "name" }, { key: "n" }] },
  ]);
  expect(said(unit.routines[0])).toEqual([
    [[".Text", "", "1"], ['Not Trim$(.Text) = ""']],
    [['("b") & rs!Name', "2"], ['Not (Not Trim$(.Text) = "")']],
    [['"c" & _ "d"'], ["(n = 1 To 3) Or (n = 7)"]],
    [['"e"'], ["any other n", "n = &H1F"]],
    [['"f"'], ["an error was raised"]],
  ]);
  expect(flowOf(unit.routines[0]).sites.filter(({ kind }) => kind === "assign")).toMatchObject([
    { target: { key: "tag", object: { callee: { key: "txt" } } }, value: { operator: "/" } },
    { target: { key: "(result)" } },
  ]);
});

test("VB.NET gives classes, properties, Handles clauses and lambdas", () => {
  const unit = parseBasic("a", VBNET, "vbnet");
  expect(unit.classes).toMatchObject([
    { bases: ["form"], fields: [{ key: "size" }, { key: "name" }] },
  ]);
  expect(unit.routines).toMatchObject([{ key: "name" }, { handles: ["a.Click", "MyBase.Load"] }]);
  expect(said(unit.routines[1])).toEqual([
    [['If(s Is Nothing, "a", "b")'], []],
    [["CType(ex, A.Fault).Message"], ["an error was raised"]],
  ]);
});

test("VBScript runs what stands outside its routines", () => {
  const text = `if a="" then say "x"&Hello end if\nsub b : say 1 : end sub\nsay("y") & z`;
  const unit = parseBasic("a", text, "vbscript");
  expect(said(outsideRoutines(unit))).toEqual([
    [['"x"&Hello'], ['a=""']],
    [['("y") & z'], []],
  ]);
  expect(said(unit.routines[0])).toEqual([[["1"], []]]);
});

test("Basic that is cut short, or nested without end, is still parsed", () => {
  for (const text of [VB6, VBNET])
    for (let length = 0; length < text.length; length++)
      expect(parseBasic("a", text.slice(0, length), "vbnet").routines.length).toBeLessThan(3);
  const pieces = [
    "(",
    "If a Then\n",
    "ElseIf a Then\n",
    "a & ",
    "a.",
    "Not ",
    "With .a\n",
    "a(Sub() ",
    "Do\n",
  ];
  for (const piece of pieces) {
    const { routines } = parseBasic("a", `Sub a\nIf a Then\n${piece.repeat(20_000)}`, "vb6");
    expect(routines.map((routine) => flowOf(routine).sites)).toHaveLength(1);
  }
});

test("loops that follow or hold each other each end at their own word", () => {
  const code = "Do\na\nLoop\nWhile p\nDo\nb\nLoop\nWend\nDo\nWhile q\nc\nWend\nLoop Until r\nd\n";
  const outline = (body) =>
    body.map((node) =>
      node.kind === "loop" ? outline(node.body) : code.slice(node.start, node.end),
    );
  expect(outline(parseBasic("a.bas", code, "vb6").main)).toEqual([["a"], [["b"]], [["c"]], "d"]);
});
