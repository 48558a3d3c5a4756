unit SettingsForm;

interface

uses
  System.SysUtils, System.Classes, Vcl.Controls, Vcl.Forms, Vcl.StdCtrls, Vcl.ExtCtrls,
  Vcl.ComCtrls, Vcl.Samples.Spin, AddressFrame;

type
  TSettings = class(TForm)
    pnlHeader: TPanel;
    lblTitle: TLabel;
    lblSubtitle: TLabel;
    grpRoastery: TGroupBox;
    lblCompany: TLabel;
    edtCompany: TEdit;
    fraAddress: TAddress;
    lblVat: TLabel;
    edtVat: TSpinEdit;
    lblFreeDelivery: TLabel;
    edtFreeDelivery: TSpinEdit;
    pnlButtons: TPanel;
    btnOK: TButton;
    btnCancel: TButton;
    procedure btnOKClick(Sender: TObject);
  end;

var
  Settings: TSettings;

implementation

uses
  Prompts;

{$R *.dfm}

procedure TSettings.btnOKClick(Sender: TObject);
begin
  if edtCompany.Text = '' then
  begin
    Warn('Enter the company name.');
    edtCompany.SetFocus;
    Exit;
  end;
  ModalResult := mrOk;
end;

end.
