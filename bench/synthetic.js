// Invented Delphi projects of any size, for timing.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @param {number} form
 * @param {number} index
 * @returns {string}
 */
function field(form, index) {
  const place = `    Top = ${8 + 28 * (index >> 1)}\n    Width = 110\n    Height = 21\n`;
  const left = 8 + 260 * (index % 2);
  // The first label's colour is the form's own, so there are as many deviations as forms.
  const color = index === 0 ? `    Font.Color = ${form * 53 + 1}\n    ParentFont = False\n` : "";
  return `  object Label${index}: TLabel\n    Left = ${left}\n${place}    Caption = 'Item ${index} of ${form}'\n${color}  end
  object Edit${index}: TEdit\n    Left = ${left + 116}\n${place}    TabOrder = ${index}\n  end\n`;
}

/**
 * @param {string} root
 * @param {number} forms
 * @param {number} fields On each form.
 * @returns {void}
 */
export function writeProject(root, forms, fields) {
  for (let form = 0; form < forms; form++) {
    const [name, next] = [`Ledger${form}`, `Ledger${(form + 1) % forms}`];
    const folder = join(root, `module${Math.floor(form / 100)}`);
    const controls = Array.from({ length: fields }, (_, index) => field(form, index)).join("");
    const height = 28 * (fields >> 1) + 80;
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, `${name}Unit.dfm`),
      `object ${name}: T${name}\n  Caption = 'Ledger ${form}'\n  ClientWidth = 520\n  ClientHeight = ${height}\n${controls}  object Save: TButton
    Left = 420\n    Top = ${height - 34}\n    Width = 80\n    Height = 25\n    Caption = 'Save'\n    OnClick = SaveClick\n  end\nend\n`,
    );
    writeFileSync(
      join(folder, `${name}Unit.pas`),
      `unit ${name}Unit;\ninterface\ntype\n  T${name} = class(TForm)\n    procedure SaveClick(Sender: TObject);\n  end;\nvar\n  ${name}: T${name};
implementation\nuses ${next}Unit;\nprocedure T${name}.SaveClick(Sender: TObject);\nbegin\n  if Edit0.Text = '' then\n  begin
    ShowMessage('Fill in item 0.');\n    Edit0.SetFocus;\n    Exit;\n  end;\n  ${next}.ShowModal;\nend;\nend.\n`,
    );
  }
}
