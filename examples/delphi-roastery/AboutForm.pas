unit AboutForm;

interface

uses
  System.SysUtils, System.Classes, Vcl.Controls, Vcl.Forms, Vcl.StdCtrls, Vcl.ExtCtrls,
  Vcl.ComCtrls;

type
  TAbout = class(TForm)
    pnlAbout: TPanel;
    imgLogo: TImage;
    lblProduct: TLabel;
    lblVersion: TLabel;
    lblCredit: TLabel;
    pnlButtons: TPanel;
    btnOK: TButton;
  end;

var
  About: TAbout;

implementation

{$R *.dfm}

end.
