object dmRoastery: TdmRoastery
  Height = 170
  Width = 480
  object cdsCustomers: TClientDataSet
    Left = 40
    Top = 24
    object cdsCustomersId: TAutoIncField
      FieldName = 'Id'
      DisplayLabel = 'No.'
    end
    object cdsCustomersName: TWideStringField
      FieldName = 'Name'
      DisplayLabel = 'Trading name'
      Size = 60
      Required = True
    end
    object cdsCustomersTaxId: TWideStringField
      FieldName = 'TaxId'
      DisplayLabel = 'VAT number'
      Size = 14
    end
    object cdsCustomersContact: TWideStringField
      FieldName = 'Contact'
      DisplayLabel = 'Contact'
      Size = 40
    end
    object cdsCustomersEmail: TWideStringField
      FieldName = 'Email'
      DisplayLabel = 'E-mail'
      Size = 80
    end
    object cdsCustomersPhone: TWideStringField
      FieldName = 'Phone'
      DisplayLabel = 'Phone'
      Size = 16
      EditMask = '!\+00 000 000 000;1;_'
    end
    object cdsCustomersKind: TWideStringField
      FieldName = 'Kind'
      DisplayLabel = 'Kind'
      Size = 1
    end
    object cdsCustomersTerms: TWideStringField
      FieldName = 'Terms'
      DisplayLabel = 'Terms'
      Size = 20
    end
    object cdsCustomersCreditLimit: TCurrencyField
      FieldName = 'CreditLimit'
      DisplayLabel = 'Credit limit'
    end
    object cdsCustomersOnHold: TBooleanField
      FieldName = 'OnHold'
      DisplayLabel = 'On hold'
    end
    object cdsCustomersNotes: TWideMemoField
      FieldName = 'Notes'
      DisplayLabel = 'Notes'
      Visible = False
    end
  end
  object dsCustomers: TDataSource
    Left = 40
    Top = 88
    DataSet = cdsCustomers
  end
  object cdsCoffees: TClientDataSet
    Left = 144
    Top = 24
    object cdsCoffeesCode: TWideStringField
      FieldName = 'Code'
      DisplayLabel = 'Code'
      Size = 8
      Required = True
    end
    object cdsCoffeesName: TWideStringField
      FieldName = 'Name'
      DisplayLabel = 'Name'
      Size = 50
      Required = True
    end
    object cdsCoffeesOrigin: TWideStringField
      FieldName = 'Origin'
      DisplayLabel = 'Origin'
      Size = 30
    end
    object cdsCoffeesRoast: TWideStringField
      FieldName = 'Roast'
      DisplayLabel = 'Roast'
      Size = 1
    end
    object cdsCoffeesPrice: TCurrencyField
      FieldName = 'Price'
      DisplayLabel = 'Price per kg'
    end
    object cdsCoffeesStock: TFloatField
      FieldName = 'Stock'
      DisplayLabel = 'Stock'
    end
    object cdsCoffeesOrganic: TBooleanField
      FieldName = 'Organic'
      DisplayLabel = 'Organic'
    end
    object cdsCoffeesDecaf: TBooleanField
      FieldName = 'Decaf'
      DisplayLabel = 'Decaf'
    end
    object cdsCoffeesTasting: TWideMemoField
      FieldName = 'Tasting'
      DisplayLabel = 'Tasting notes'
    end
  end
  object dsCoffees: TDataSource
    Left = 144
    Top = 88
    DataSet = cdsCoffees
  end
  object cdsOrders: TClientDataSet
    Left = 248
    Top = 24
    object cdsOrdersNumber: TAutoIncField
      FieldName = 'Number'
      DisplayLabel = 'Order'
    end
    object cdsOrdersCustomerId: TIntegerField
      FieldName = 'CustomerId'
      DisplayLabel = 'Customer'
      Required = True
    end
    object cdsOrdersCustomerName: TWideStringField
      FieldName = 'CustomerName'
      DisplayLabel = 'Customer'
      Size = 60
    end
    object cdsOrdersPlaced: TDateField
      FieldName = 'Placed'
      DisplayLabel = 'Placed'
    end
    object cdsOrdersDelivery: TDateField
      FieldName = 'Delivery'
      DisplayLabel = 'Delivery'
    end
    object cdsOrdersReference: TWideStringField
      FieldName = 'Reference'
      DisplayLabel = 'Reference'
      Size = 20
    end
    object cdsOrdersWeight: TFloatField
      FieldName = 'Weight'
      DisplayLabel = 'Weight (kg)'
    end
    object cdsOrdersTotal: TCurrencyField
      FieldName = 'Total'
      DisplayLabel = 'Total'
    end
    object cdsOrdersStatus: TWideStringField
      FieldName = 'Status'
      DisplayLabel = 'Status'
      Size = 12
    end
  end
  object dsOrders: TDataSource
    Left = 248
    Top = 88
    DataSet = cdsOrders
  end
  object cdsLines: TClientDataSet
    Left = 352
    Top = 24
    BeforePost = cdsLinesBeforePost
    object cdsLinesCoffee: TWideStringField
      FieldName = 'Coffee'
      DisplayLabel = 'Coffee'
      Size = 50
      DisplayWidth = 38
    end
    object cdsLinesGrind: TWideStringField
      FieldName = 'Grind'
      DisplayLabel = 'Grind'
      Size = 12
      DisplayWidth = 16
    end
    object cdsLinesWeight: TFloatField
      FieldName = 'Weight'
      DisplayLabel = 'Weight (kg)'
      DisplayWidth = 13
    end
    object cdsLinesPrice: TCurrencyField
      FieldName = 'Price'
      DisplayLabel = 'Price per kg'
      DisplayWidth = 13
    end
    object cdsLinesAmount: TCurrencyField
      FieldName = 'Amount'
      DisplayLabel = 'Amount'
      DisplayWidth = 13
    end
  end
  object dsLines: TDataSource
    Left = 352
    Top = 88
    DataSet = cdsLines
  end
end
