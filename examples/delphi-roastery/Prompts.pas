unit Prompts;

interface

procedure Inform(const Text: string);
procedure Warn(const Text: string);
function Confirm(const Question: string): Boolean;

implementation

uses
  Winapi.Windows, Vcl.Forms;

const
  AppTitle = 'Café Aurora';

procedure Inform(const Text: string);
begin
  Application.MessageBox(PChar(Text), AppTitle, MB_OK or MB_ICONINFORMATION);
end;

procedure Warn(const Text: string);
begin
  Application.MessageBox(PChar(Text), AppTitle, MB_OK or MB_ICONWARNING);
end;

function Confirm(const Question: string): Boolean;
begin
  Result := Application.MessageBox(PChar(Question), AppTitle, MB_YESNO or MB_ICONQUESTION) = IDYES;
end;

end.
