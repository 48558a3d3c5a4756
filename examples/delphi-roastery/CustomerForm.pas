unit CustomerForm;

interface

uses
  System.SysUtils, System.Classes, Vcl.Controls, Vcl.Forms, Vcl.StdCtrls, Vcl.ExtCtrls,
  Vcl.ComCtrls, Data.DB, Vcl.DBCtrls, BaseEditorForm, JvDBControls, AddressFrame;

type
  TCustomerEditor = class(TBaseEditor)
    Pages: TPageControl;
    tabGeneral: TTabSheet;
    lblName: TLabel;
    edtName: TDBEdit;
    lblTaxId: TLabel;
    edtTaxId: TDBEdit;
    lblContact: TLabel;
    edtContact: TDBEdit;
    lblEmail: TLabel;
    edtEmail: TDBEdit;
    lblPhone: TLabel;
    edtPhone: TDBEdit;
    rgKind: TDBRadioGroup;
    tabDelivery: TTabSheet;
    fraAddress: TAddress;
    lblNotes: TLabel;
    memNotes: TDBMemo;
    tabBilling: TTabSheet;
    lblTerms: TLabel;
    cboTerms: TDBComboBox;
    lblCreditLimit: TLabel;
    edtCreditLimit: TJvDBCalcEdit;
    chkOnHold: TDBCheckBox;
    lblOnHold: TLabel;
    procedure chkOnHoldClick(Sender: TObject);
  protected
    function Edited: TDataSet; override;
    function IsValid: Boolean; override;
  end;

var
  CustomerEditor: TCustomerEditor;

implementation

uses
  Prompts, RoasteryData;

{$R *.dfm}

function TCustomerEditor.Edited: TDataSet;
begin
  Result := dmRoastery.cdsCustomers;
end;

function TCustomerEditor.IsValid: Boolean;
begin
  Result := False;
  if Trim(edtName.Text) = '' then
  begin
    Warn('Enter the trading name.');
    edtName.SetFocus;
    Exit;
  end;
  if Length(edtTaxId.Text) < 9 then
  begin
    Warn('A VAT number has at least nine characters.');
    edtTaxId.SetFocus;
    Exit;
  end;
  if (edtEmail.Text <> '') and (Pos('@', edtEmail.Text) = 0) then
  begin
    Warn('"' + edtEmail.Text + '" is not an e-mail address.');
    edtEmail.SetFocus;
    Exit;
  end;
  Result := True;
end;

procedure TCustomerEditor.chkOnHoldClick(Sender: TObject);
begin
  lblOnHold.Visible := chkOnHold.Checked;
end;

end.
