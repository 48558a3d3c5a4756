object BaseEditor: TBaseEditor
  Left = 0
  Top = 0
  BorderStyle = bsDialog
  Caption = 'Edit'
  ClientHeight = 420
  ClientWidth = 560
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
    Width = 560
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
      Caption = 'Record'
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
      Caption = 'Changes are kept when you save'
      Font.Charset = DEFAULT_CHARSET
      Font.Color = 15266810
      Font.Height = -12
      Font.Name = 'Segoe UI'
      Font.Style = []
      ParentFont = False
    end
  end
  object pnlButtons: TPanel
    Left = 0
    Top = 368
    Width = 560
    Height = 52
    Align = alBottom
    BevelOuter = bvNone
    TabOrder = 1
    object btnSave: TButton
      Left = 360
      Top = 12
      Width = 88
      Height = 28
      Caption = '&Save'
      Anchors = [akTop, akRight]
      Default = True
      OnClick = btnSaveClick
      TabOrder = 0
    end
    object btnCancel: TButton
      Left = 456
      Top = 12
      Width = 88
      Height = 28
      Caption = 'Cancel'
      Anchors = [akTop, akRight]
      Cancel = True
      OnClick = btnCancelClick
      TabOrder = 1
    end
  end
end
