unit CustomerListForm;

interface

uses
  System.SysUtils, System.Classes, Vcl.Controls, Vcl.Forms, Vcl.StdCtrls, Vcl.ExtCtrls,
  Vcl.ComCtrls, Vcl.DBGrids;

type
  TCustomerList = class(TForm)
    pnlHeader: TPanel;
    lblTitle: TLabel;
    lblSubtitle: TLabel;
    pnlSearch: TPanel;
    lblName: TLabel;
    edtName: TEdit;
    grdCustomers: TDBGrid;
    pnlButtons: TPanel;
    btnNew: TButton;
    btnOpen: TButton;
    btnDelete: TButton;
    btnClose: TButton;
    procedure edtNameChange(Sender: TObject);
    procedure btnNewClick(Sender: TObject);
    procedure btnOpenClick(Sender: TObject);
    procedure btnDeleteClick(Sender: TObject);
    procedure btnCloseClick(Sender: TObject);
  end;

var
  CustomerList: TCustomerList;

implementation

uses
  Prompts, RoasteryData, CustomerForm;

{$R *.dfm}

procedure TCustomerList.edtNameChange(Sender: TObject);
begin
  dmRoastery.cdsCustomers.Filter := 'Name like ' + QuotedStr('%' + edtName.Text + '%');
  dmRoastery.cdsCustomers.Filtered := edtName.Text <> '';
end;

procedure TCustomerList.btnNewClick(Sender: TObject);
begin
  dmRoastery.cdsCustomers.Append;
  CustomerEditor.ShowModal;
end;

procedure TCustomerList.btnOpenClick(Sender: TObject);
begin
  dmRoastery.cdsCustomers.Edit;
  CustomerEditor.ShowModal;
end;

procedure TCustomerList.btnDeleteClick(Sender: TObject);
begin
  if Confirm('Delete ' + dmRoastery.cdsCustomersName.AsString + '? This cannot be undone.') then
    dmRoastery.cdsCustomers.Delete;
end;

procedure TCustomerList.btnCloseClick(Sender: TObject);
begin
  Close;
end;

end.
