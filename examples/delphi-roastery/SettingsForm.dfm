object Settings: TSettings
  Left = 0
  Top = 0
  BorderStyle = bsDialog
  Caption = 'Settings'
  ClientHeight = 400
  ClientWidth = 568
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
    Width = 568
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
      Caption = 'Settings'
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
      Caption = 'These appear on every delivery note'
      Font.Charset = DEFAULT_CHARSET
      Font.Color = 15266810
      Font.Height = -12
      Font.Name = 'Segoe UI'
      Font.Style = []
      ParentFont = False
    end
  end
  object grpRoastery: TGroupBox
    Left = 16
    Top = 76
    Width = 536
    Height = 192
    Caption = 'Roastery'
    TabOrder = 1
    object lblCompany: TLabel
      Left = 16
      Top = 24
      Width = 76
      Height = 15
      Caption = 'Company &name'
      FocusControl = edtCompany
    end
    object edtCompany: TEdit
      Left = 16
      Top = 43
      Width = 504
      Height = 23
      Text = 'Caf'#233' Aurora, Lda.'
      TabOrder = 0
    end
    inline fraAddress: TAddress
      Left = 16
      Top = 78
      Width = 504
      Height = 108
      TabOrder = 1
    end
  end
  object lblVat: TLabel
    Left = 32
    Top = 284
    Width = 76
    Height = 15
    Caption = '&VAT rate (%)'
    FocusControl = edtVat
  end
  object edtVat: TSpinEdit
    Left = 32
    Top = 303
    Width = 96
    Height = 24
    MaxValue = 30
    MinValue = 0
    Value = 23
    TabOrder = 2
  end
  object lblFreeDelivery: TLabel
    Left = 144
    Top = 284
    Width = 142
    Height = 15
    Caption = '&Free delivery from (kg)'
    FocusControl = edtFreeDelivery
  end
  object edtFreeDelivery: TSpinEdit
    Left = 144
    Top = 303
    Width = 160
    Height = 24
    MaxValue = 500
    MinValue = 1
    Value = 12
    TabOrder = 3
  end
  object pnlButtons: TPanel
    Left = 0
    Top = 348
    Width = 568
    Height = 52
    Align = alBottom
    BevelOuter = bvNone
    TabOrder = 4
    object btnOK: TButton
      Left = 368
      Top = 12
      Width = 88
      Height = 28
      Caption = 'OK'
      Default = True
      OnClick = btnOKClick
      TabOrder = 0
    end
    object btnCancel: TButton
      Left = 464
      Top = 12
      Width = 88
      Height = 28
      Caption = 'Cancel'
      Cancel = True
      ModalResult = 2
      TabOrder = 1
    end
  end
end
