unit Main;

interface

uses
  System.SysUtils, System.Classes, Vcl.Controls, Vcl.Forms, Vcl.StdCtrls, Vcl.ExtCtrls,
  Vcl.ComCtrls, Vcl.Menus, Vcl.ActnList, Vcl.DBGrids, Vcl.ImageCollection, Vcl.VirtualImageList;

type
  TOrderDesk = class(TForm)
    pnlBanner: TPanel;
    imgLogo: TImage;
    lblTitle: TLabel;
    lblSubtitle: TLabel;
    tbMain: TToolBar;
    tbNewOrder: TToolButton;
    tbShip: TToolButton;
    tbCancelOrder: TToolButton;
    tbSeparator: TToolButton;
    tbCustomers: TToolButton;
    tbNewCoffee: TToolButton;
    tbSalesReport: TToolButton;
    pnlFilter: TPanel;
    lblSearch: TLabel;
    edtSearch: TEdit;
    lblStatus: TLabel;
    cboStatus: TComboBox;
    lblFrom: TLabel;
    dtpFrom: TDateTimePicker;
    chkLate: TCheckBox;
    btnFind: TButton;
    grdOrders: TDBGrid;
    StatusBar: TStatusBar;
    Actions: TActionList;
    actNewOrder: TAction;
    actShip: TAction;
    actCancelOrder: TAction;
    actCustomers: TAction;
    actNewCoffee: TAction;
    actSalesReport: TAction;
    MainMenu: TMainMenu;
    mnuFile: TMenuItem;
    mnuSettings: TMenuItem;
    N1: TMenuItem;
    mnuExit: TMenuItem;
    mnuOrders: TMenuItem;
    mnuNewOrder: TMenuItem;
    mnuShip: TMenuItem;
    N2: TMenuItem;
    mnuCancelOrder: TMenuItem;
    mnuCatalogue: TMenuItem;
    mnuCustomers: TMenuItem;
    mnuNewCoffee: TMenuItem;
    mnuReports: TMenuItem;
    mnuSalesReport: TMenuItem;
    mnuHelp: TMenuItem;
    mnuAbout: TMenuItem;
    popOrders: TPopupMenu;
    mnuPopupShip: TMenuItem;
    mnuPopupCancelOrder: TMenuItem;
    Pictures: TImageCollection;
    Icons: TVirtualImageList;
    procedure FormShow(Sender: TObject);
    procedure FormCloseQuery(Sender: TObject; var CanClose: Boolean);
    procedure btnFindClick(Sender: TObject);
    procedure grdOrdersDblClick(Sender: TObject);
    procedure actNewOrderExecute(Sender: TObject);
    procedure actShipExecute(Sender: TObject);
    procedure actCancelOrderExecute(Sender: TObject);
    procedure actCustomersExecute(Sender: TObject);
    procedure actNewCoffeeExecute(Sender: TObject);
    procedure actSalesReportExecute(Sender: TObject);
    procedure mnuSettingsClick(Sender: TObject);
    procedure mnuAboutClick(Sender: TObject);
    procedure mnuExitClick(Sender: TObject);
  private
    procedure SetStatus(const Status: string);
  end;

var
  OrderDesk: TOrderDesk;

implementation

uses
  Prompts, RoasteryData, SignInForm, OrderForm, CustomerListForm, CoffeeForm, SalesReportForm,
  SettingsForm, AboutForm;

{$R *.dfm}

resourcestring
  SAlreadyShipped = 'Order %d has already been shipped.';
  SConfirmCancel = 'Cancel order %d for %s?';

procedure TOrderDesk.FormShow(Sender: TObject);
begin
  with TSignIn.Create(Self) do
  try
    if ShowModal <> mrOk then
      Application.Terminate;
  finally
    Free;
  end;
end;

procedure TOrderDesk.FormCloseQuery(Sender: TObject; var CanClose: Boolean);
begin
  CanClose := Confirm('Close the order desk?');
end;

procedure TOrderDesk.btnFindClick(Sender: TObject);
begin
  dmRoastery.cdsOrders.Filter := 'Status = ' + QuotedStr(cboStatus.Text);
  dmRoastery.cdsOrders.Filtered := True;
  StatusBar.Panels[0].Text := Format('%d orders', [dmRoastery.cdsOrders.RecordCount]);
  if dmRoastery.cdsOrders.IsEmpty then
    Inform('No order matches this search.');
end;

procedure TOrderDesk.grdOrdersDblClick(Sender: TObject);
begin
  dmRoastery.cdsOrders.Edit;
  OrderEditor.ShowModal;
end;

procedure TOrderDesk.actNewOrderExecute(Sender: TObject);
begin
  dmRoastery.cdsOrders.Append;
  OrderEditor.ShowModal;
end;

procedure TOrderDesk.actShipExecute(Sender: TObject);
begin
  if dmRoastery.cdsOrdersStatus.AsString = 'Shipped' then
  begin
    Warn(Format(SAlreadyShipped, [dmRoastery.cdsOrdersNumber.AsInteger]));
    Exit;
  end;
  SetStatus('Shipped');
  Inform('The order is on its way.');
end;

procedure TOrderDesk.actCancelOrderExecute(Sender: TObject);
begin
  with dmRoastery do
    if Confirm(Format(SConfirmCancel, [cdsOrdersNumber.AsInteger, cdsOrdersCustomerName.AsString])) then
      SetStatus('Cancelled');
end;

procedure TOrderDesk.actCustomersExecute(Sender: TObject);
begin
  CustomerList.Show;
end;

procedure TOrderDesk.actNewCoffeeExecute(Sender: TObject);
begin
  dmRoastery.cdsCoffees.Append;
  CoffeeEditor.ShowModal;
end;

procedure TOrderDesk.actSalesReportExecute(Sender: TObject);
var
  Dialog: TSalesReport;
begin
  Dialog := TSalesReport.Create(Self);
  try
    Dialog.ShowModal;
  finally
    Dialog.Free;
  end;
end;

procedure TOrderDesk.mnuSettingsClick(Sender: TObject);
begin
  Settings.ShowModal;
end;

procedure TOrderDesk.mnuAboutClick(Sender: TObject);
begin
  About.ShowModal;
end;

procedure TOrderDesk.mnuExitClick(Sender: TObject);
begin
  Close;
end;

procedure TOrderDesk.SetStatus(const Status: string);
begin
  dmRoastery.cdsOrders.Edit;
  dmRoastery.cdsOrdersStatus.AsString := Status;
  dmRoastery.cdsOrders.Post;
end;

end.
