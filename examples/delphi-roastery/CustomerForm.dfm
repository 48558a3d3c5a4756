inherited CustomerEditor: TCustomerEditor
  Caption = 'Customer'
  ClientHeight = 400
  ClientWidth = 568
  PixelsPerInch = 96
  TextHeight = 15
  inherited pnlHeader: TPanel
    Width = 568
    inherited lblTitle: TLabel
      Caption = 'Customer'
    end
    inherited lblSubtitle: TLabel
      Caption = 'Caf'#233's, hotels and shops that buy from us'
    end
  end
  inherited pnlButtons: TPanel
    Top = 348
    Width = 568
    TabOrder = 9
    inherited btnSave: TButton
      Left = 368
    end
    inherited btnCancel: TButton
      Left = 464
    end
  end
  object Pages: TPageControl
    Left = 12
    Top = 76
    Width = 544
    Height = 272
    AlignWithMargins = True
    Margins.Left = 12
    Margins.Top = 12
    Margins.Right = 12
    Margins.Bottom = 0
    ActivePage = tabGeneral
    Align = alClient
    TabOrder = 0
    object tabGeneral: TTabSheet
      Caption = 'General'
      object lblName: TLabel
        Left = 16
        Top = 12
        Width = 76
        Height = 15
        Caption = 'Trading &name'
        FocusControl = edtName
      end
      object edtName: TDBEdit
        Left = 16
        Top = 31
        Width = 344
        Height = 23
        DataField = 'Name'
        DataSource = dmRoastery.dsCustomers
        TabOrder = 0
      end
      object lblTaxId: TLabel
        Left = 376
        Top = 12
        Width = 64
        Height = 15
        Caption = '&VAT number'
        FocusControl = edtTaxId
      end
      object edtTaxId: TDBEdit
        Left = 376
        Top = 31
        Width = 144
        Height = 23
        CharCase = ecUpperCase
        DataField = 'TaxId'
        DataSource = dmRoastery.dsCustomers
        TabOrder = 1
      end
      object lblContact: TLabel
        Left = 16
        Top = 66
        Width = 46
        Height = 15
        Caption = 'C&ontact'
        FocusControl = edtContact
      end
      object edtContact: TDBEdit
        Left = 16
        Top = 85
        Width = 160
        Height = 23
        DataField = 'Contact'
        DataSource = dmRoastery.dsCustomers
        TabOrder = 2
      end
      object lblEmail: TLabel
        Left = 192
        Top = 66
        Width = 40
        Height = 15
        Caption = '&E-mail'
        FocusControl = edtEmail
      end
      object edtEmail: TDBEdit
        Left = 192
        Top = 85
        Width = 168
        Height = 23
        DataField = 'Email'
        DataSource = dmRoastery.dsCustomers
        TabOrder = 3
      end
      object lblPhone: TLabel
        Left = 376
        Top = 66
        Width = 34
        Height = 15
        Caption = '&Phone'
        FocusControl = edtPhone
      end
      object edtPhone: TDBEdit
        Left = 376
        Top = 85
        Width = 144
        Height = 23
        DataField = 'Phone'
        DataSource = dmRoastery.dsCustomers
        TabOrder = 4
      end
      object rgKind: TDBRadioGroup
        Left = 16
        Top = 128
        Width = 504
        Height = 60
        Caption = 'Kind of business'
        Columns = 4
        DataField = 'Kind'
        DataSource = dmRoastery.dsCustomers
        Items.Strings = (
          'Caf'#233
          'P'#226'tisserie'
          'Hotel'
          'Grocer')
        Values.Strings = (
          'C'
          'P'
          'H'
          'G')
        TabOrder = 5
      end
    end
    object tabDelivery: TTabSheet
      Caption = 'Delivery'
      inline fraAddress: TAddress
        Left = 16
        Top = 12
        Width = 504
        Height = 108
        TabOrder = 0
      end
      object lblNotes: TLabel
        Left = 16
        Top = 122
        Width = 124
        Height = 15
        Caption = 'Notes for the &driver'
        FocusControl = memNotes
      end
      object memNotes: TDBMemo
        Left = 16
        Top = 141
        Width = 504
        Height = 84
        ScrollBars = ssVertical
        DataField = 'Notes'
        DataSource = dmRoastery.dsCustomers
        TabOrder = 1
      end
    end
    object tabBilling: TTabSheet
      Caption = 'Billing'
      object lblTerms: TLabel
        Left = 16
        Top = 12
        Width = 82
        Height = 15
        Caption = 'Payment te&rms'
        FocusControl = cboTerms
      end
      object cboTerms: TDBComboBox
        Left = 16
        Top = 31
        Width = 200
        Height = 23
        Style = csDropDownList
        DataField = 'Terms'
        DataSource = dmRoastery.dsCustomers
        Items.Strings = (
          'On delivery'
          '15 days'
          '30 days')
        TabOrder = 0
      end
      object lblCreditLimit: TLabel
        Left = 232
        Top = 12
        Width = 100
        Height = 15
        Caption = 'Credit &limit ('#8364')'
        FocusControl = edtCreditLimit
      end
      object edtCreditLimit: TJvDBCalcEdit
        Left = 232
        Top = 31
        Width = 128
        Height = 23
        DecimalPlaces = 2
        DataField = 'CreditLimit'
        DataSource = dmRoastery.dsCustomers
        TabOrder = 1
      end
      object chkOnHold: TDBCheckBox
        Left = 16
        Top = 72
        Width = 240
        Height = 17
        Caption = 'Account on &hold'
        DataField = 'OnHold'
        DataSource = dmRoastery.dsCustomers
        OnClick = chkOnHoldClick
        TabOrder = 2
      end
      object lblOnHold: TLabel
        Left = 34
        Top = 96
        Width = 300
        Height = 15
        Caption = 'New orders for this customer will be refused.'
        Font.Charset = DEFAULT_CHARSET
        Font.Color = 678580
        Font.Height = -12
        Font.Name = 'Segoe UI'
        Font.Style = []
        ParentFont = False
        Visible = False
      end
    end
  end
end
