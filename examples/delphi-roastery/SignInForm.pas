unit SignInForm;

interface

uses
  System.SysUtils, System.Classes, Vcl.Controls, Vcl.Forms, Vcl.StdCtrls, Vcl.ExtCtrls,
  Vcl.ComCtrls;

type
  TSignIn = class(TForm)
    pnlHeader: TPanel;
    lblTitle: TLabel;
    lblSubtitle: TLabel;
    lblUser: TLabel;
    edtUser: TEdit;
    lblPassword: TLabel;
    edtPassword: TEdit;
    chkRemember: TCheckBox;
    pnlButtons: TPanel;
    btnSignIn: TButton;
    btnCancel: TButton;
    procedure btnSignInClick(Sender: TObject);
  end;

var
  SignIn: TSignIn;

implementation

uses
  Prompts, RoasteryData;

{$R *.dfm}

procedure TSignIn.btnSignInClick(Sender: TObject);
begin
  if Trim(edtUser.Text) = '' then
  begin
    Warn('Enter your user name.');
    edtUser.SetFocus;
    Exit;
  end;
  if not dmRoastery.Accepts(edtUser.Text, edtPassword.Text) then
  begin
    Warn('The user name or the password is wrong.');
    edtPassword.SetFocus;
    Exit;
  end;
  ModalResult := mrOk;
end;

end.
