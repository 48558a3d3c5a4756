object SalesReport: TSalesReport
  Left = 0
  Top = 0
  BorderStyle = bsDialog
  Caption = 'Sales report'
  ClientHeight = 372
  ClientWidth = 640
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
    Width = 640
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
      Caption = 'Sales report'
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
      Caption = 'Shipped orders, without VAT'
      Font.Charset = DEFAULT_CHARSET
      Font.Color = 15266810
      Font.Height = -12
      Font.Name = 'Segoe UI'
      Font.Style = []
      ParentFont = False
    end
  end
  object grpPeriod: TGroupBox
    Left = 16
    Top = 80
    Width = 280
    Height = 84
    Caption = 'Period'
    TabOrder = 1
    object lblFrom: TLabel
      Left = 16
      Top = 24
      Width = 28
      Height = 15
      Caption = '&From'
      FocusControl = dtpFrom
    end
    object dtpFrom: TDateTimePicker
      Left = 16
      Top = 43
      Width = 116
      Height = 23
      TabOrder = 0
    end
    object lblTo: TLabel
      Left = 148
      Top = 24
      Width = 16
      Height = 15
      Caption = '&To'
      FocusControl = dtpTo
    end
    object dtpTo: TDateTimePicker
      Left = 148
      Top = 43
      Width = 116
      Height = 23
      TabOrder = 1
    end
  end
  object rgGrouping: TRadioGroup
    Left = 16
    Top = 176
    Width = 280
    Height = 104
    Caption = 'Group by'
    ItemIndex = 0
    Items.Strings = (
      'Customer'
      'Coffee'
      'Month')
    TabOrder = 2
  end
  object chkSummary: TCheckBox
    Left = 16
    Top = 292
    Width = 280
    Height = 17
    Caption = 'Add a one-page &r'#233'sum'#233
    TabOrder = 3
  end
  object chtSales: TChart
    Left = 312
    Top = 86
    Width = 312
    Height = 224
    View3D = False
    TabOrder = 4
  end
  object pnlButtons: TPanel
    Left = 0
    Top = 320
    Width = 640
    Height = 52
    Align = alBottom
    BevelOuter = bvNone
    TabOrder = 5
    object btnPrint: TButton
      Left = 440
      Top = 12
      Width = 88
      Height = 28
      Caption = '&Print'
      Default = True
      OnClick = btnPrintClick
      TabOrder = 0
    end
    object btnClose: TButton
      Left = 536
      Top = 12
      Width = 88
      Height = 28
      Caption = 'Close'
      Cancel = True
      ModalResult = 2
      TabOrder = 1
    end
  end
end
