program Roastery;

uses
  Vcl.Forms,
  Main in 'Main.pas' {OrderDesk},
  RoasteryData in 'RoasteryData.pas' {dmRoastery: TDataModule},
  Prompts in 'Prompts.pas',
  BaseEditorForm in 'BaseEditorForm.pas' {BaseEditor},
  AddressFrame in 'AddressFrame.pas' {Address: TFrame},
  SignInForm in 'SignInForm.pas' {SignIn},
  OrderForm in 'OrderForm.pas' {OrderEditor},
  CustomerListForm in 'CustomerListForm.pas' {CustomerList},
  CustomerForm in 'CustomerForm.pas' {CustomerEditor},
  CoffeeForm in 'CoffeeForm.pas' {CoffeeEditor},
  SalesReportForm in 'SalesReportForm.pas' {SalesReport},
  SettingsForm in 'SettingsForm.pas' {Settings},
  AboutForm in 'AboutForm.pas' {About};

begin
  Application.Initialize;
  Application.CreateForm(TdmRoastery, dmRoastery);
  Application.CreateForm(TOrderDesk, OrderDesk);
  Application.CreateForm(TOrderEditor, OrderEditor);
  Application.CreateForm(TCustomerList, CustomerList);
  Application.CreateForm(TCustomerEditor, CustomerEditor);
  Application.CreateForm(TCoffeeEditor, CoffeeEditor);
  Application.CreateForm(TSettings, Settings);
  Application.CreateForm(TAbout, About);
  Application.Run;
end.
