// One invented screen of any size for each family of readers, for timing.

/**
 * @param {number} count
 * @param {(index: number, top: number, left: number) => string} write Two to a row.
 * @returns {string}
 */
function each(count, write) {
  return Array.from({ length: count }, (_, index) =>
    write(index, 8 + 28 * (index >> 1), 8 + 260 * (index % 2)),
  ).join("\n");
}

/**
 * @param {string} procedure
 * @returns {string}
 */
function cobol(procedure) {
  return `IDENTIFICATION DIVISION.\nPROGRAM-ID. LEDGER.\nDATA DIVISION.\nWORKING-STORAGE SECTION.\n01 ANSWER PIC X(8).\n${procedure}`.replace(
    /^/gm,
    "       ",
  );
}

/**
 * @param {string} views
 * @param {string} layout
 * @param {string} code
 * @returns {Record<string, string>}
 */
function android(views, layout, code) {
  return {
    "res/layout/ledger.xml": `<${layout} xmlns:android="http://schemas.android.com/apk/res/android" android:orientation="vertical">\n${views}\n</${layout}>`,
    "LedgerActivity.java": `class LedgerActivity extends Activity { void onCreate(Bundle state) { setContentView(R.layout.ledger);\n${code} } }`,
  };
}

/**
 * Each makes a labelled field, with a check in code, as many times as it is asked to.
 * @type {Record<string, (fields: number) => Record<string, string>>}
 */
export const CROWDED = {
  delphi: (fields) => ({
    "Ledger.dfm": `object Ledger: TLedger\nCaption = 'Ledger'\nClientWidth = 520\nClientHeight = ${14 * fields + 80}\n${each(
      fields,
      (n, top, left) =>
        `object Label${n}: TLabel\nLeft = ${left}\nTop = ${top}\nWidth = 110\nHeight = 21\nCaption = 'Item ${n}'\nend
object Edit${n}: TEdit\nLeft = ${left + 116}\nTop = ${top}\nWidth = 110\nHeight = 21\nTabOrder = ${n}\nOnExit = Check${n}\nend`,
    )}\nend`,
    "Ledger.pas": `unit Ledger;\ninterface\ntype TLedger = class(TForm)\n${each(fields, (n) => `Edit${n}: TEdit;`)}\nend;\nimplementation\n${each(
      fields,
      (n) =>
        `procedure TLedger.Check${n}(Sender: TObject);\nbegin if Edit${n}.Text = '' then begin ShowMessage('Fill in item ${n}.'); Exit; end; end;`,
    )}\nend.`,
  }),
  vb6: (fields) => ({
    "Ledger.frm": `VERSION 5.00\nBegin VB.Form Ledger\nCaption = "Ledger"\nClientWidth = 7800\nClientHeight = ${210 * fields + 1200}\n${each(
      fields,
      (n, top, left) =>
        `Begin VB.Label Label${n}\nCaption = "Item ${n}"\nLeft = ${15 * left}\nTop = ${15 * top}\nWidth = 1650\nHeight = 315\nEnd
Begin VB.TextBox Edit${n}\nLeft = ${15 * (left + 116)}\nTop = ${15 * top}\nWidth = 1650\nHeight = 315\nTabIndex = ${n}\nEnd`,
    )}\nEnd\nAttribute VB_Name = "Ledger"\n${each(
      fields,
      (n) =>
        `Private Sub Edit${n}_LostFocus()\nIf Edit${n}.Text = "" Then\nMsgBox "Fill in item ${n}."\nExit Sub\nEnd If\nEnd Sub`,
    )}`,
  }),
  // One routine checks every field, and the fields are a control array.
  "vb6-one-routine": (fields) => ({
    "Ledger.frm": `VERSION 5.00\nBegin VB.Form Ledger\nClientWidth = 7800\nClientHeight = ${210 * fields + 1200}\n${each(
      fields,
      (n, top, left) =>
        `Begin VB.Label Label\nIndex = ${n}\nLeft = ${15 * left}\nTop = ${15 * top}\nWidth = 1650\nHeight = 315\nEnd
Begin VB.TextBox Edit\nIndex = ${n}\nLeft = ${15 * (left + 116)}\nTop = ${15 * top}\nWidth = 1650\nHeight = 315\nEnd`,
    )}\nEnd\nAttribute VB_Name = "Ledger"\nPrivate Sub Form_Load()\n${each(fields, (n) => `Label(${n}).Caption = "Item ${n}"`)}\nEnd Sub
Private Sub Edit_GotFocus(Index As Integer)\nEdit(Index).SelStart = 0\nEnd Sub
Private Sub Form_Unload(Cancel As Integer)\n${each(
      fields,
      (n) =>
        `entered = Trim(Edit(${n}).Text)\nIf entered = "" Then\nMsgBox "Fill in item ${n}."\nEdit(${n}).SetFocus\nExit Sub\nEnd If`,
    )}\nEnd Sub`,
  }),
  winforms: (fields) => ({
    "Ledger.cs": `class Ledger : Form {\n${each(fields, (n) => `Label label${n}; TextBox edit${n};`)}\nvoid InitializeComponent() {\n${each(
      fields,
      (n, top, left) =>
        `this.label${n} = new Label(); this.label${n}.Text = "Item ${n}"; this.label${n}.Location = new Point(${left}, ${top}); this.label${n}.Size = new Size(110, 21);
this.edit${n} = new TextBox(); this.edit${n}.Location = new Point(${left + 116}, ${top}); this.edit${n}.Size = new Size(110, 21);
this.edit${n}.Leave += new EventHandler(this.Check${n}); this.Controls.Add(this.label${n}); this.Controls.Add(this.edit${n});`,
    )}\nthis.ClientSize = new Size(520, ${14 * fields + 80}); }\n${each(
      fields,
      (n) =>
        `void Check${n}(object sender, EventArgs e) { if (edit${n}.Text == "") { MessageBox.Show("Fill in item ${n}."); return; } }`,
    )} }`,
  }),
  wpf: (fields) => ({
    "Ledger.xaml": `<Window x:Class="Ledger" xmlns="http://schemas.microsoft.com/winfx/2006/xaml/presentation" xmlns:x="http://schemas.microsoft.com/winfx/2006/xaml"><Grid>
<Grid.ColumnDefinitions><ColumnDefinition/><ColumnDefinition/></Grid.ColumnDefinitions>
<Grid.RowDefinitions>${each(fields, () => '<RowDefinition Height="Auto"/>')}</Grid.RowDefinitions>${each(
      fields,
      (n) =>
        `<Label Grid.Row="${n}" Content="Item ${n}"/><TextBox x:Name="edit${n}" Grid.Row="${n}" Grid.Column="1" LostFocus="Check${n}"/>`,
    )}</Grid></Window>`,
    "Ledger.xaml.cs": `partial class Ledger : Window {\n${each(
      fields,
      (n) =>
        `void Check${n}(object sender, RoutedEventArgs e) { if (edit${n}.Text == "") { MessageBox.Show("Fill in item ${n}."); return; } }`,
    )} }`,
  }),
  win32: (fields) => ({
    "resource.h": `#define IDD_LEDGER 100\n${each(fields, (n) => `#define IDC_EDIT${n} ${1000 + n}`)}`,
    "Ledger.rc": `#include "resource.h"\nIDD_LEDGER DIALOGEX 0, 0, 520, ${14 * fields + 80}\nCAPTION "Ledger"\nBEGIN\n${each(
      fields,
      (n, top, left) =>
        `LTEXT "Item ${n}", -1, ${left}, ${top}, 110, 12\nEDITTEXT IDC_EDIT${n}, ${left + 116}, ${top}, 110, 12`,
    )}\nEND`,
    "Ledger.cpp": `#include <afxwin.h>\nclass CLedger : public CDialog { enum { IDD = IDD_LEDGER }; };
void CLedger::DoDataExchange(CDataExchange* pDX) {\n${each(fields, (n) => `DDX_Text(pDX, IDC_EDIT${n}, m_item${n}); DDV_MaxChars(pDX, m_item${n}, 9);`)} }`,
  }),
  php: (fields) => ({
    "ledger.php": `<?php $html = '<body><form method="post"><table>';\n${each(
      fields,
      (n) =>
        `if ($_GET['show${n}']) $html .= '<tr><td>Item ${n}</td><td><input name="edit${n}"></td></tr>';`,
    )}\necho $html . '</table></form></body>';`,
  }),
  asp: (fields) => ({
    "ledger.asp": `<body><form method="post"><table>${each(
      fields,
      (n) =>
        `<tr><td>Item ${n}</td><td><input name="edit${n}" value="<%= Request("edit${n}") %>"><% If Request("edit${n}") = "" Then %><b class="error">Fill in item ${n}.</b><% End If %></td></tr>`,
    )}</table></form></body>`,
  }),
  jsp: (fields) => ({
    "ledger.jsp": `<%@ page %><body><form>${each(
      fields,
      (n) =>
        `<c:if test="\${show${n}}"><p><label for="edit${n}">Item ${n}</label><input id="edit${n}" name="edit${n}" value="\${item${n}}"></p></c:if>`,
    )}</form></body>`,
  }),
  webforms: (fields) => ({
    "Ledger.aspx": `<%@ Page Language="C#" %><body><form runat="server">${each(
      fields,
      (n) =>
        `Item ${n} <asp:TextBox ID="edit${n}" runat="server"/><asp:RequiredFieldValidator ControlToValidate="edit${n}" ErrorMessage="Fill in item ${n}." runat="server"/><br>`,
    )}</form></body>`,
  }),
  html: (fields) => ({
    "index.html": `<script src="jquery.js"></script><style>${each(fields, (n) => `#edit${n} { width: 9em }`)}</style><body><form>${each(
      fields,
      (n) => `<div>Item ${n} <input id="edit${n}" name="edit${n}" onblur="check${n}()"></div>`,
    )}</form>${each(
      fields,
      (n) =>
        `<script>function check${n}() { if ($("#edit${n}").val() == "") { alert("Fill in item ${n}."); return false; } }</script>`,
    )}</body>`,
  }),
  android: (fields) =>
    android(
      each(
        fields,
        (n) => `<TextView android:text="Item ${n}"/><EditText android:id="@+id/edit${n}"/>`,
      ),
      "LinearLayout",
      each(
        fields,
        (n) =>
          `EditText edit${n} = findViewById(R.id.edit${n}); if (edit${n}.length() == 0) edit${n}.setError("Fill in item ${n}.");`,
      ),
    ),
  "android-relative": (fields) =>
    android(
      each(
        fields,
        (n) =>
          `<TextView android:id="@+id/label${n}" android:text="Item ${n}" android:layout_below="@id/edit${n - 1}"/>
<EditText android:id="@+id/edit${n}" android:layout_toRightOf="@id/label${n}" android:layout_alignTop="@id/label${n}"/>`,
      ),
      "RelativeLayout",
      "",
    ),
  ios: (fields) => ({
    "Main.storyboard": `<document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB" initialViewController="ledger"><scenes><scene><objects>
<viewController id="ledger" customClass="Ledger"><view key="view" id="view"><rect key="frame" x="0" y="0" width="520" height="${14 * fields + 80}"/><subviews>${each(
      fields,
      (n, top, left) =>
        `<label text="Item ${n}" id="label${n}"><rect key="frame" x="${left}" y="${top}" width="110" height="21"/></label>
<textField id="edit${n}"><rect key="frame" x="${left + 116}" y="${top}" width="110" height="21"/><connections><action selector="check${n}:" destination="ledger" eventType="editingDidEnd"/></connections></textField>`,
    )}</subviews></view><connections>${each(fields, (n) => `<outlet property="edit${n}" destination="edit${n}"/>`)}</connections></viewController></objects></scene></scenes></document>`,
    "Ledger.swift": `class Ledger: UIViewController {\n${each(
      fields,
      (n) =>
        `@IBOutlet var edit${n}: UITextField!\n@IBAction func check${n}(_ sender: Any) { if edit${n}.text == "" { edit${n}.placeholder = "Fill in item ${n}." } }`,
    )} }`,
  }),
  // A terminal holds few fields, so these grow by paragraphs and functions.
  "cobol-screens": (fields) => ({
    "ledger.cbl": cobol(
      `PROCEDURE DIVISION.\nMAIN.\n${each(fields, (n) => `    PERFORM ITEM-${n}.`)}\n    STOP RUN.\n${each(
        fields,
        (n) =>
          `ITEM-${n}.\n    DISPLAY X"1B" "[2J" "Item ${n}".\n    DISPLAY "Amount:".\n    ACCEPT ANSWER.`,
      )}`,
    ),
  }),
  "cobol-rules": (fields) => ({
    "ledger.cbl": cobol(
      `${each(fields, (n) => `01 TOTAL-${n} PIC 9(4) VALUE 0.`)}\nPROCEDURE DIVISION.\nMAIN.\n    DISPLAY "Code:".\n    ACCEPT ANSWER.\n${each(
        fields,
        (n) =>
          `RULE-${n}.\n    IF ANSWER = "${n}"\n        ADD 1 TO TOTAL-${n}\n        DISPLAY "Rule ${n} applies."\n    END-IF.`,
      )}\n    STOP RUN.`,
    ),
  }),
  "cobol-menu": (fields) => ({
    "ledger.cbl": cobol(
      `PROCEDURE DIVISION.\nMAIN.\n    DISPLAY "Transaction:".\n    ACCEPT ANSWER.\n    EVALUATE ANSWER\n${each(fields, (n) => `    WHEN "${n}" PERFORM ITEM-${n}`)}\n    END-EVALUATE.\n    GO TO MAIN.\n${each(
        fields,
        (n) => `ITEM-${n}.\n    DISPLAY "Item ${n} was posted.".`,
      )}`,
    ),
  }),
  "cobol-jumps": (fields) => ({
    "ledger.cbl": cobol(
      `PROCEDURE DIVISION.\n${each(
        fields,
        (n) =>
          `ITEM-${n} SECTION.\nASK.\n    DISPLAY "Item ${n}:".\n    ACCEPT ANSWER.\n    IF ANSWER = SPACES\n        DISPLAY "It is required."\n        GO TO ASK.`,
      )}\n    STOP RUN.`,
    ),
  }),
  curses: (fields) => ({
    "ledger.c": `#include <curses.h>\n${each(
      fields,
      (n) =>
        `void item${n}(void) { char answer[9]; clear(); mvprintw(1, 1, "Item ${n}"); mvprintw(3, 1, "Amount:"); getstr(answer); }`,
    )}\nint main(void) { initscr();\n${each(fields, (n) => `item${n}();`)}\nendwin(); }`,
  }),
};
