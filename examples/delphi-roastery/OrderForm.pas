unit OrderForm;

interface

uses
  System.SysUtils, System.Classes, Vcl.Controls, Vcl.Forms, Vcl.StdCtrls, Vcl.ExtCtrls,
  Vcl.ComCtrls, Data.DB, Vcl.DBCtrls, BaseEditorForm, Vcl.DBGrids;

type
  TOrderEditor = class(TBaseEditor)
    pnlDetails: TPanel;
    lblCustomer: TLabel;
    cboCustomer: TDBLookupComboBox;
    lblReference: TLabel;
    edtReference: TDBEdit;
    lblDelivery: TLabel;
    dtpDelivery: TDateTimePicker;
    grdLines: TDBGrid;
    pnlTotal: TPanel;
    btnAddLine: TButton;
    btnRemoveLine: TButton;
    lblTotal: TLabel;
    edtTotal: TDBEdit;
    procedure FormShow(Sender: TObject);
    procedure btnAddLineClick(Sender: TObject);
    procedure btnRemoveLineClick(Sender: TObject);
  protected
    function Edited: TDataSet; override;
    function IsValid: Boolean; override;
  end;

var
  OrderEditor: TOrderEditor;

implementation

uses
  Prompts, RoasteryData;

{$R *.dfm}

function TOrderEditor.Edited: TDataSet;
begin
  Result := dmRoastery.cdsOrders;
end;

function TOrderEditor.IsValid: Boolean;
begin
  Result := False;
  if cboCustomer.Text = '' then
  begin
    Warn('Choose a customer.');
    cboCustomer.SetFocus;
    Exit;
  end;
  if dtpDelivery.Date < Date + 2 then
  begin
    Warn('Coffee rests for two days after roasting. Choose a later date.');
    dtpDelivery.SetFocus;
    Exit;
  end;
  if dmRoastery.cdsLines.IsEmpty then
  begin
    Warn('Add at least one line.');
    grdLines.SetFocus;
    Exit;
  end;
  Result := True;
end;

procedure TOrderEditor.FormShow(Sender: TObject);
begin
  if Edited.State = dsInsert then
    lblTitle.Caption := 'New order'
  else
    lblTitle.Caption := 'Order ' + dmRoastery.cdsOrdersNumber.AsString;
end;

procedure TOrderEditor.btnAddLineClick(Sender: TObject);
begin
  dmRoastery.cdsLines.Append;
end;

procedure TOrderEditor.btnRemoveLineClick(Sender: TObject);
begin
  if Confirm('Remove this line?') then
    dmRoastery.cdsLines.Delete;
end;

end.
