unit BaseEditorForm;

interface

uses
  System.SysUtils, System.Classes, Vcl.Controls, Vcl.Forms, Vcl.StdCtrls, Vcl.ExtCtrls,
  Vcl.ComCtrls, Data.DB;

type
  TBaseEditor = class(TForm)
    pnlHeader: TPanel;
    lblTitle: TLabel;
    lblSubtitle: TLabel;
    pnlButtons: TPanel;
    btnSave: TButton;
    btnCancel: TButton;
    procedure btnSaveClick(Sender: TObject);
    procedure btnCancelClick(Sender: TObject);
  protected
    function Edited: TDataSet; virtual; abstract;
    function IsValid: Boolean; virtual; abstract;
  end;

var
  BaseEditor: TBaseEditor;

implementation

uses
  Prompts;

{$R *.dfm}

procedure TBaseEditor.btnSaveClick(Sender: TObject);
begin
  if not IsValid then
    Exit;
  Edited.Post;
  Inform('Your changes were saved.');
  ModalResult := mrOk;
end;

procedure TBaseEditor.btnCancelClick(Sender: TObject);
begin
  if Edited.Modified and not Confirm('Discard your changes?') then
    Exit;
  Edited.Cancel;
  ModalResult := mrCancel;
end;

end.
