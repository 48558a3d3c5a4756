inherited OrderEditor: TOrderEditor
  Caption = 'Order'
  ClientHeight = 480
  ClientWidth = 680
  OnShow = FormShow
  PixelsPerInch = 96
  TextHeight = 15
  inherited pnlHeader: TPanel
    Width = 680
    inherited lblTitle: TLabel
      Caption = 'Order'
    end
    inherited lblSubtitle: TLabel
      Caption = 'Orders placed before noon are roasted the next day'
    end
  end
  inherited pnlButtons: TPanel
    Top = 428
    Width = 680
    TabOrder = 9
    inherited btnSave: TButton
      Left = 480
    end
    inherited btnCancel: TButton
      Left = 576
    end
  end
  object pnlDetails: TPanel
    Left = 0
    Top = 64
    Width = 680
    Height = 68
    Align = alTop
    BevelOuter = bvNone
    TabOrder = 0
    object lblCustomer: TLabel
      Left = 16
      Top = 12
      Width = 52
      Height = 15
      Caption = '&Customer'
      FocusControl = cboCustomer
    end
    object cboCustomer: TDBLookupComboBox
      Left = 16
      Top = 31
      Width = 296
      Height = 23
      DataField = 'CustomerId'
      DataSource = dmRoastery.dsOrders
      KeyField = 'Id'
      ListField = 'Name'
      ListSource = dmRoastery.dsCustomers
      TabOrder = 0
    end
    object lblReference: TLabel
      Left = 328
      Top = 12
      Width = 94
      Height = 15
      Caption = 'Their &reference'
      FocusControl = edtReference
    end
    object edtReference: TDBEdit
      Left = 328
      Top = 31
      Width = 176
      Height = 23
      DataField = 'Reference'
      DataSource = dmRoastery.dsOrders
      TabOrder = 1
    end
    object lblDelivery: TLabel
      Left = 520
      Top = 12
      Width = 82
      Height = 15
      Caption = '&Delivery date'
      FocusControl = dtpDelivery
    end
    object dtpDelivery: TDateTimePicker
      Left = 520
      Top = 31
      Width = 144
      Height = 23
      TabOrder = 2
    end
  end
  object grdLines: TDBGrid
    Left = 16
    Top = 132
    Width = 648
    Height = 244
    AlignWithMargins = True
    Margins.Left = 16
    Margins.Top = 0
    Margins.Right = 16
    Margins.Bottom = 0
    Align = alClient
    DataSource = dmRoastery.dsLines
    TabOrder = 1
  end
  object pnlTotal: TPanel
    Left = 0
    Top = 376
    Width = 680
    Height = 52
    Align = alBottom
    BevelOuter = bvNone
    Color = 15266810
    ParentBackground = False
    TabOrder = 2
    object btnAddLine: TButton
      Left = 16
      Top = 12
      Width = 96
      Height = 28
      Caption = '&Add line'
      OnClick = btnAddLineClick
      TabOrder = 0
    end
    object btnRemoveLine: TButton
      Left = 120
      Top = 12
      Width = 96
      Height = 28
      Caption = 'Re&move line'
      OnClick = btnRemoveLineClick
      TabOrder = 1
    end
    object lblTotal: TLabel
      Left = 476
      Top = 18
      Width = 56
      Height = 15
      Caption = 'Total ('#8364')'
      Font.Charset = DEFAULT_CHARSET
      Font.Color = 2372686
      Font.Height = -12
      Font.Name = 'Segoe UI'
      Font.Style = [fsBold]
      ParentFont = False
    end
    object edtTotal: TDBEdit
      Left = 544
      Top = 14
      Width = 120
      Height = 23
      ReadOnly = True
      DataField = 'Total'
      DataSource = dmRoastery.dsOrders
      TabOrder = 2
    end
  end
end
