object SignIn: TSignIn
  Left = 0
  Top = 0
  BorderStyle = bsDialog
  Caption = 'Sign in'
  ClientHeight = 264
  ClientWidth = 360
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
    Width = 360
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
      Caption = 'Caf'#233' Aurora'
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
      Caption = 'Wholesale orders'
      Font.Charset = DEFAULT_CHARSET
      Font.Color = 15266810
      Font.Height = -12
      Font.Name = 'Segoe UI'
      Font.Style = []
      ParentFont = False
    end
  end
  object lblUser: TLabel
    Left = 24
    Top = 80
    Width = 58
    Height = 15
    Caption = '&User name'
    FocusControl = edtUser
  end
  object edtUser: TEdit
    Left = 24
    Top = 99
    Width = 312
    Height = 23
    MaxLength = 20
    TabOrder = 1
  end
  object lblPassword: TLabel
    Left = 24
    Top = 132
    Width = 52
    Height = 15
    Caption = '&Password'
    FocusControl = edtPassword
  end
  object edtPassword: TEdit
    Left = 24
    Top = 151
    Width = 312
    Height = 23
    PasswordChar = '*'
    TabOrder = 2
  end
  object chkRemember: TCheckBox
    Left = 24
    Top = 186
    Width = 200
    Height = 17
    Caption = '&Remember my user name'
    TabOrder = 3
  end
  object pnlButtons: TPanel
    Left = 0
    Top = 212
    Width = 360
    Height = 52
    Align = alBottom
    BevelOuter = bvNone
    TabOrder = 4
    object btnSignIn: TButton
      Left = 152
      Top = 12
      Width = 88
      Height = 28
      Caption = 'Sign in'
      Default = True
      OnClick = btnSignInClick
      TabOrder = 0
    end
    object btnCancel: TButton
      Left = 248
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
