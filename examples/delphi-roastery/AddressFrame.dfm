object Address: TAddress
  Left = 0
  Top = 0
  Width = 504
  Height = 108
  TabOrder = 0
  object lblStreet: TLabel
    Left = 0
    Top = 0
    Width = 106
    Height = 15
    Caption = 'S&treet and number'
    FocusControl = edtStreet
  end
  object edtStreet: TEdit
    Left = 0
    Top = 19
    Width = 504
    Height = 23
    MaxLength = 80
    TabOrder = 0
  end
  object lblPostcode: TLabel
    Left = 0
    Top = 54
    Width = 52
    Height = 15
    Caption = 'Post&code'
    FocusControl = edtPostcode
  end
  object edtPostcode: TMaskEdit
    Left = 0
    Top = 73
    Width = 96
    Height = 23
    EditMask = '0000\-000;1;_'
    MaxLength = 8
    Text = '    -   '
    OnExit = edtPostcodeExit
    TabOrder = 1
  end
  object lblCity: TLabel
    Left = 112
    Top = 54
    Width = 28
    Height = 15
    Caption = 'Cit&y'
    FocusControl = edtCity
  end
  object edtCity: TEdit
    Left = 112
    Top = 73
    Width = 216
    Height = 23
    MaxLength = 40
    TabOrder = 2
  end
  object lblCountry: TLabel
    Left = 344
    Top = 54
    Width = 46
    Height = 15
    Caption = 'Co&untry'
    FocusControl = cboCountry
  end
  object cboCountry: TComboBox
    Left = 344
    Top = 73
    Width = 160
    Height = 23
    Style = csDropDownList
    ItemIndex = 0
    Items.Strings = (
      'Portugal'
      'Espa'#241'a'
      'France'
      #214'sterreich')
    TabOrder = 3
  end
end
