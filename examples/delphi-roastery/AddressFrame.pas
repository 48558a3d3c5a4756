unit AddressFrame;

interface

uses
  System.SysUtils, System.Classes, Vcl.Controls, Vcl.Forms, Vcl.StdCtrls, Vcl.ExtCtrls,
  Vcl.ComCtrls, Vcl.Mask;

type
  TAddress = class(TFrame)
    lblStreet: TLabel;
    edtStreet: TEdit;
    lblPostcode: TLabel;
    edtPostcode: TMaskEdit;
    lblCity: TLabel;
    edtCity: TEdit;
    lblCountry: TLabel;
    cboCountry: TComboBox;
    procedure edtPostcodeExit(Sender: TObject);
  end;

implementation

uses
  Prompts;

{$R *.dfm}

procedure TAddress.edtPostcodeExit(Sender: TObject);
begin
  if Pos(' ', edtPostcode.Text) > 0 then
  begin
    Warn('A postcode has seven digits.');
    edtPostcode.SetFocus;
  end;
end;

end.
