unit CoffeeForm;

interface

uses
  System.SysUtils, System.Classes, Vcl.Controls, Vcl.Forms, Vcl.StdCtrls, Vcl.ExtCtrls,
  Vcl.ComCtrls, Data.DB, Vcl.DBCtrls, BaseEditorForm;

type
  TCoffeeEditor = class(TBaseEditor)
    lblCode: TLabel;
    edtCode: TDBEdit;
    lblName: TLabel;
    edtName: TDBEdit;
    lblOrigin: TLabel;
    cboOrigin: TDBComboBox;
    rgRoast: TDBRadioGroup;
    grpSale: TGroupBox;
    lblPrice: TLabel;
    edtPrice: TDBEdit;
    lblStock: TLabel;
    edtStock: TDBEdit;
    chkOrganic: TDBCheckBox;
    chkDecaf: TDBCheckBox;
    lblTasting: TLabel;
    memTasting: TDBMemo;
  protected
    function Edited: TDataSet; override;
    function IsValid: Boolean; override;
  end;

var
  CoffeeEditor: TCoffeeEditor;

implementation

uses
  Prompts, RoasteryData;

{$R *.dfm}

function TCoffeeEditor.Edited: TDataSet;
begin
  Result := dmRoastery.cdsCoffees;
end;

function TCoffeeEditor.IsValid: Boolean;
begin
  Result := False;
  if edtName.Text = '' then
  begin
    Warn('Give the coffee a name, such as “Crème de Tarrazú”.');
    edtName.SetFocus;
    Exit;
  end;
  if dmRoastery.cdsCoffeesPrice.AsCurrency <= 0 then
  begin
    Warn('The price must be above 0 €.');
    edtPrice.SetFocus;
    Exit;
  end;
  Result := True;
end;

end.
