unit RoasteryData;

interface

uses
  System.SysUtils, System.Classes, Data.DB, Datasnap.DBClient;

type
  TdmRoastery = class(TDataModule)
    cdsCustomers: TClientDataSet;
    cdsCustomersId: TAutoIncField;
    cdsCustomersName: TWideStringField;
    cdsCustomersTaxId: TWideStringField;
    cdsCustomersContact: TWideStringField;
    cdsCustomersEmail: TWideStringField;
    cdsCustomersPhone: TWideStringField;
    cdsCustomersKind: TWideStringField;
    cdsCustomersTerms: TWideStringField;
    cdsCustomersCreditLimit: TCurrencyField;
    cdsCustomersOnHold: TBooleanField;
    cdsCustomersNotes: TWideMemoField;
    dsCustomers: TDataSource;
    cdsCoffees: TClientDataSet;
    cdsCoffeesCode: TWideStringField;
    cdsCoffeesName: TWideStringField;
    cdsCoffeesOrigin: TWideStringField;
    cdsCoffeesRoast: TWideStringField;
    cdsCoffeesPrice: TCurrencyField;
    cdsCoffeesStock: TFloatField;
    cdsCoffeesOrganic: TBooleanField;
    cdsCoffeesDecaf: TBooleanField;
    cdsCoffeesTasting: TWideMemoField;
    dsCoffees: TDataSource;
    cdsOrders: TClientDataSet;
    cdsOrdersNumber: TAutoIncField;
    cdsOrdersCustomerId: TIntegerField;
    cdsOrdersCustomerName: TWideStringField;
    cdsOrdersPlaced: TDateField;
    cdsOrdersDelivery: TDateField;
    cdsOrdersReference: TWideStringField;
    cdsOrdersWeight: TFloatField;
    cdsOrdersTotal: TCurrencyField;
    cdsOrdersStatus: TWideStringField;
    dsOrders: TDataSource;
    cdsLines: TClientDataSet;
    cdsLinesCoffee: TWideStringField;
    cdsLinesGrind: TWideStringField;
    cdsLinesWeight: TFloatField;
    cdsLinesPrice: TCurrencyField;
    cdsLinesAmount: TCurrencyField;
    dsLines: TDataSource;
    procedure cdsLinesBeforePost(DataSet: TDataSet);
  public
    function Accepts(const User, Password: string): Boolean;
  end;

var
  dmRoastery: TdmRoastery;

implementation

{$R *.dfm}

procedure TdmRoastery.cdsLinesBeforePost(DataSet: TDataSet);
begin
  if cdsLinesWeight.AsFloat < 0.25 then
    raise Exception.Create('The smallest bag is 250 g.');
end;

function TdmRoastery.Accepts(const User, Password: string): Boolean;
begin
  Result := SameText(User, 'demo') and (Password = 'demo');
end;

end.
