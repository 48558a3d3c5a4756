object CustomerList: TCustomerList
  Left = 0
  Top = 0
  Caption = 'Customers'
  ClientHeight = 420
  ClientWidth = 680
  Color = clBtnFace
  Font.Charset = DEFAULT_CHARSET
  Font.Color = clWindowText
  Font.Height = -12
  Font.Name = 'Segoe UI'
  Font.Style = []
  Position = poScreenCenter
  ShowHint = True
  PixelsPerInch = 96
  TextHeight = 15
  object pnlHeader: TPanel
    Left = 0
    Top = 0
    Width = 680
    Height = 64
    Align = alTop
    BevelOuter = bvNone
    Color = 2372686
    ParentBackground = False
    TabOrder = 0
    object lblTitle: TLabel
      Left = 16
      Top = 10
      Width = 300
      Height = 25
      Caption = 'Customers'
      Font.Charset = DEFAULT_CHARSET
      Font.Color = clWhite
      Font.Height = -19
      Font.Name = 'Segoe UI'
      Font.Style = [fsBold]
      ParentFont = False
    end
    object lblSubtitle: TLabel
      Left = 16
      Top = 38
      Width = 360
      Height = 15
      Caption = 'Double-click a row to open it'
      Font.Charset = DEFAULT_CHARSET
      Font.Color = 15266810
      Font.Height = -12
      Font.Name = 'Segoe UI'
      Font.Style = []
      ParentFont = False
    end
  end
  object pnlSearch: TPanel
    Left = 0
    Top = 64
    Width = 680
    Height = 48
    Align = alTop
    BevelOuter = bvNone
    Color = 15266810
    ParentBackground = False
    TabOrder = 1
    object lblName: TLabel
      Left = 16
      Top = 16
      Width = 82
      Height = 15
      Caption = '&Name contains'
      FocusControl = edtName
    end
    object edtName: TEdit
      Left = 112
      Top = 12
      Width = 280
      Height = 23
      OnChange = edtNameChange
      TabOrder = 0
    end
  end
  object grdCustomers: TDBGrid
    Left = 0
    Top = 112
    Width = 680
    Height = 256
    Align = alClient
    DataSource = dmRoastery.dsCustomers
    ReadOnly = True
    OnDblClick = btnOpenClick
    Columns = <
      item
        Expanded = False
        FieldName = 'Id'
        Width = 48
        Visible = True
      end
      item
        Expanded = False
        FieldName = 'Name'
        Width = 220
        Visible = True
      end
      item
        Expanded = False
        FieldName = 'Contact'
        Width = 150
        Visible = True
      end
      item
        Expanded = False
        FieldName = 'Phone'
        Width = 120
        Visible = True
      end
      item
        Expanded = False
        FieldName = 'CreditLimit'
        Width = 100
        Visible = True
      end>
    TabOrder = 2
  end
  object pnlButtons: TPanel
    Left = 0
    Top = 368
    Width = 680
    Height = 52
    Align = alBottom
    BevelOuter = bvNone
    TabOrder = 3
    object btnNew: TButton
      Left = 16
      Top = 12
      Width = 88
      Height = 28
      Caption = 'Ne&w...'
      OnClick = btnNewClick
      TabOrder = 0
    end
    object btnOpen: TButton
      Left = 112
      Top = 12
      Width = 88
      Height = 28
      Caption = '&Open...'
      OnClick = btnOpenClick
      TabOrder = 1
    end
    object btnDelete: TButton
      Left = 208
      Top = 12
      Width = 88
      Height = 28
      Caption = '&Delete'
      OnClick = btnDeleteClick
      TabOrder = 2
    end
    object btnClose: TButton
      Left = 576
      Top = 12
      Width = 88
      Height = 28
      Caption = 'Close'
      Anchors = [akTop, akRight]
      Cancel = True
      OnClick = btnCloseClick
      TabOrder = 3
    end
  end
end
