inherited CoffeeEditor: TCoffeeEditor
  Caption = 'Coffee'
  ClientHeight = 420
  ClientWidth = 560
  PixelsPerInch = 96
  TextHeight = 15
  inherited pnlHeader: TPanel
    Width = 560
    inherited lblTitle: TLabel
      Caption = 'Coffee'
    end
    inherited lblSubtitle: TLabel
      Caption = 'A blend or single origin in the catalogue'
    end
  end
  inherited pnlButtons: TPanel
    Top = 368
    Width = 560
    TabOrder = 9
    inherited btnSave: TButton
      Left = 360
    end
    inherited btnCancel: TButton
      Left = 456
    end
  end
  object lblCode: TLabel
    Left = 16
    Top = 80
    Width = 28
    Height = 15
    Caption = '&Code'
    FocusControl = edtCode
  end
  object edtCode: TDBEdit
    Left = 16
    Top = 99
    Width = 96
    Height = 23
    CharCase = ecUpperCase
    DataField = 'Code'
    DataSource = dmRoastery.dsCoffees
    TabOrder = 0
  end
  object lblName: TLabel
    Left = 128
    Top = 80
    Width = 28
    Height = 15
    Caption = '&Name'
    FocusControl = edtName
  end
  object edtName: TDBEdit
    Left = 128
    Top = 99
    Width = 240
    Height = 23
    DataField = 'Name'
    DataSource = dmRoastery.dsCoffees
    TabOrder = 1
  end
  object lblOrigin: TLabel
    Left = 384
    Top = 80
    Width = 40
    Height = 15
    Caption = '&Origin'
    FocusControl = cboOrigin
  end
  object cboOrigin: TDBComboBox
    Left = 384
    Top = 99
    Width = 160
    Height = 23
    DataField = 'Origin'
    DataSource = dmRoastery.dsCoffees
    Items.Strings = (
      'Brazil, Paran'#225
      'Colombia, Nari'#241'o'
      'Costa Rica, Tarraz'#250
      'S'#227'o Tom'#233)
    TabOrder = 2
  end
  object rgRoast: TDBRadioGroup
    Left = 16
    Top = 136
    Width = 168
    Height = 120
    Caption = 'Roast'
    DataField = 'Roast'
    DataSource = dmRoastery.dsCoffees
    Items.Strings = (
      'Light'
      'Medium'
      'Dark')
    Values.Strings = (
      'L'
      'M'
      'D')
    TabOrder = 3
  end
  object grpSale: TGroupBox
    Left = 200
    Top = 136
    Width = 344
    Height = 120
    Caption = 'Sale'
    TabOrder = 4
    object lblPrice: TLabel
      Left = 16
      Top = 24
      Width = 100
      Height = 15
      Caption = '&Price per kg ('#8364')'
      FocusControl = edtPrice
    end
    object edtPrice: TDBEdit
      Left = 16
      Top = 43
      Width = 148
      Height = 23
      DataField = 'Price'
      DataSource = dmRoastery.dsCoffees
      TabOrder = 0
    end
    object lblStock: TLabel
      Left = 180
      Top = 24
      Width = 64
      Height = 15
      Caption = 'Stoc&k (kg)'
      FocusControl = edtStock
    end
    object edtStock: TDBEdit
      Left = 180
      Top = 43
      Width = 148
      Height = 23
      ReadOnly = True
      DataField = 'Stock'
      DataSource = dmRoastery.dsCoffees
      TabOrder = 1
    end
    object chkOrganic: TDBCheckBox
      Left = 16
      Top = 84
      Width = 148
      Height = 17
      Caption = 'Certified or&ganic'
      DataField = 'Organic'
      DataSource = dmRoastery.dsCoffees
      TabOrder = 2
    end
    object chkDecaf: TDBCheckBox
      Left = 180
      Top = 84
      Width = 148
      Height = 17
      Caption = '&Decaffeinated'
      DataField = 'Decaf'
      DataSource = dmRoastery.dsCoffees
      TabOrder = 3
    end
  end
  object lblTasting: TLabel
    Left = 16
    Top = 268
    Width = 82
    Height = 15
    Caption = '&Tasting notes'
    FocusControl = memTasting
  end
  object memTasting: TDBMemo
    Left = 16
    Top = 287
    Width = 528
    Height = 72
    Hint = 'Printed on the bag, as in "cr'#232'me br'#251'l'#233'e and orange peel"'
    DataField = 'Tasting'
    DataSource = dmRoastery.dsCoffees
    TabOrder = 5
  end
end
