object OrderDesk: TOrderDesk
  Left = 0
  Top = 0
  Caption = 'Caf'#233' Aurora Wholesale'
  ClientHeight = 500
  ClientWidth = 860
  Color = clBtnFace
  Font.Charset = DEFAULT_CHARSET
  Font.Color = clWindowText
  Font.Height = -12
  Font.Name = 'Segoe UI'
  Font.Style = []
  Position = poScreenCenter
  ShowHint = True
  Menu = MainMenu
  OnCloseQuery = FormCloseQuery
  OnShow = FormShow
  PixelsPerInch = 96
  TextHeight = 15
  object pnlBanner: TPanel
    Left = 0
    Top = 0
    Width = 860
    Height = 64
    Align = alTop
    BevelOuter = bvNone
    Color = 2372686
    ParentBackground = False
    TabOrder = 0
    object imgLogo: TImage
      Left = 16
      Top = 12
      Width = 40
      Height = 40
      Picture.Data = {
        0954506E67496D61676589504E470D0A1A0A0000000D49484452000000280000
        002808060000008CFEB86D00000312494441547801EC984D68134114C7DFDB78
        F0A450847AD2834DB34DBDA87852B15E2A55F020E84141EAC741A8284593B5A0
        D8EA419B82F4A220A22852412F1E043F2FF5E0450445DACD5785426F552F858A
        4832CF376976DDB4BBB31BD26CAA64C87FE7EDCC9B37BFBC99CC76ABC10A2FFF
        0F6076383E28951FD1BB5449973E527E7EAA18CEBEE01944BC022C213425A0F4
        91F2F57352286C4DD1B722BA9A80B52E433383CD0CD69A815AC707DE831A16F7
        4809211EA826953E527E7EAA18CEBEC080D144665CAA632033ED0CB0D8963E52
        7E7E8BC779DD0706F40A50EFF67F13309BEAA4BA88FFE0A836E3A16690107A33
        A9F838EB696EB8F36A6E247E64E666BC45051D2A20026E64ED661D62D8CB4438
        365F807CE646FCB01764A8806E100CDB821A3EC9A43ACEB9F5870B48F05083E2
        5E443A0D4015E72982369A4F6DDE048B4AB88040D3D164E64D7BC2BC134B9AC7
        11680B01CC5B4C02C409CBB6EA9001AD6917EAF6A4F9592331B470C757429DAF
        159F86024A1281F843D62521FD2CD58E4BC30111A017CA85ED0F65D3AE1A0638
        753DDEC66F7F2F007017C842F46D0DAEBA2F4DA75C0189E86FDA9DDE9E76C00E
        C4757C9C5CCAA43A5F172398E7B7BF1E6B24FF58FAD727BED83F18ABDD151000
        B3509FD287A05DE3A5EC867261B07922714A37CCB1725345E50A8804156714D4
        A930DC7BA0C236DD48DFF39AC215307671F22E102DD9B05E4182B413D02BD63B
        3EA09F0189BE480437E8C9C99DBA9155AE962B6069C248613F079C28D9B55E48
        1CD393660FAB8B0FE88331237DBBEDFCC44C90B09E80B10BB9EF91D5BF7700D1
        CB20813C7C66914437033DF2E8F76DF6049423A367A7E66286B94F2BD256BEBF
        454439AE7D3E34C77BEB3967FF642C39D9DA6EA4DFFA0C50762B01AD91D101F3
        134F764637CC58047FB5F2C3FE286776C82922D14F54D8CE4BB896F7D6015ECE
        25679A15AF9A3A10A033605BE2EB2C3FEC1F7366079DD28DF4286FF88F4EDFE5
        B0AB065C8E49AB896103F26367305BAF7711555C9FF7141BB09A6F15A6AF0DA8
        6962DCB9E9C3B24BF32ABEB10D28FF1BE0DCF461D9725E051FD8802AA746F6FD
        010000FFFF10F62F2C000000064944415403009A9F0E6FD15EC4240000000049
        454E44AE426082}
    end
    object lblTitle: TLabel
      Left = 68
      Top = 10
      Width = 200
      Height = 25
      Caption = 'Order desk'
      Font.Charset = DEFAULT_CHARSET
      Font.Color = clWhite
      Font.Height = -19
      Font.Name = 'Segoe UI'
      Font.Style = [fsBold]
      ParentFont = False
    end
    object lblSubtitle: TLabel
      Left = 68
      Top = 38
      Width = 260
      Height = 15
      Caption = 'Roasted in small batches since 1987'
      Font.Charset = DEFAULT_CHARSET
      Font.Color = 15266810
      Font.Height = -12
      Font.Name = 'Segoe UI'
      Font.Style = []
      ParentFont = False
    end
  end
  object tbMain: TToolBar
    Left = 0
    Top = 64
    Width = 860
    Height = 32
    ButtonHeight = 30
    ButtonWidth = 112
    Images = Icons
    List = True
    ShowCaptions = True
    TabOrder = 1
    object tbNewOrder: TToolButton
      Left = 0
      Top = 0
      Action = actNewOrder
    end
    object tbShip: TToolButton
      Left = 112
      Top = 0
      Action = actShip
    end
    object tbCancelOrder: TToolButton
      Left = 224
      Top = 0
      Action = actCancelOrder
    end
    object tbSeparator: TToolButton
      Left = 336
      Top = 0
      Width = 8
      Style = tbsSeparator
    end
    object tbCustomers: TToolButton
      Left = 344
      Top = 0
      Action = actCustomers
    end
    object tbNewCoffee: TToolButton
      Left = 456
      Top = 0
      Action = actNewCoffee
    end
    object tbSalesReport: TToolButton
      Left = 568
      Top = 0
      Action = actSalesReport
    end
  end
  object pnlFilter: TPanel
    Left = 0
    Top = 96
    Width = 860
    Height = 64
    Align = alTop
    BevelOuter = bvNone
    Color = 15266810
    ParentBackground = False
    TabOrder = 2
    object lblSearch: TLabel
      Left = 16
      Top = 10
      Width = 130
      Height = 15
      Caption = 'Customer or &reference'
      FocusControl = edtSearch
    end
    object edtSearch: TEdit
      Left = 16
      Top = 29
      Width = 260
      Height = 23
      TextHint = 'Bistr'#244' S'#227'o Jorge'
      TabOrder = 0
    end
    object lblStatus: TLabel
      Left = 292
      Top = 10
      Width = 40
      Height = 15
      Caption = '&Status'
      FocusControl = cboStatus
    end
    object cboStatus: TComboBox
      Left = 292
      Top = 29
      Width = 140
      Height = 23
      Style = csDropDownList
      ItemIndex = 0
      Items.Strings = (
        'Open'
        'Roasting'
        'Shipped'
        'Cancelled')
      TabOrder = 1
    end
    object lblFrom: TLabel
      Left = 448
      Top = 10
      Width = 82
      Height = 15
      Caption = '&Delivery from'
      FocusControl = dtpFrom
    end
    object dtpFrom: TDateTimePicker
      Left = 448
      Top = 29
      Width = 120
      Height = 23
      TabOrder = 2
    end
    object chkLate: TCheckBox
      Left = 588
      Top = 32
      Width = 130
      Height = 17
      Caption = '&Late orders only'
      TabOrder = 3
    end
    object btnFind: TButton
      Left = 756
      Top = 26
      Width = 88
      Height = 28
      Caption = 'F&ind'
      Anchors = [akTop, akRight]
      Default = True
      OnClick = btnFindClick
      TabOrder = 4
    end
  end
  object grdOrders: TDBGrid
    Left = 0
    Top = 160
    Width = 860
    Height = 318
    Align = alClient
    DataSource = dmRoastery.dsOrders
    PopupMenu = popOrders
    ReadOnly = True
    OnDblClick = grdOrdersDblClick
    Columns = <
      item
        Expanded = False
        FieldName = 'Number'
        Width = 64
        Visible = True
      end
      item
        Expanded = False
        FieldName = 'CustomerName'
        Width = 240
        Visible = True
      end
      item
        Expanded = False
        FieldName = 'Reference'
        Title.Caption = 'Their reference'
        Width = 120
        Visible = True
      end
      item
        Expanded = False
        FieldName = 'Delivery'
        Width = 96
        Visible = True
      end
      item
        Expanded = False
        FieldName = 'Weight'
        Width = 90
        Visible = True
      end
      item
        Expanded = False
        FieldName = 'Total'
        Width = 100
        Visible = True
      end
      item
        Expanded = False
        FieldName = 'Status'
        Width = 100
        Visible = True
      end>
    TabOrder = 3
  end
  object StatusBar: TStatusBar
    Left = 0
    Top = 478
    Width = 860
    Height = 22
    Panels = <
      item
        Text = 'Ready'
        Width = 560
      end
      item
        Text = 'Roastery: S'#227'o Bento, Porto'
        Width = 200
      end>
    TabOrder = 4
  end
  object Actions: TActionList
    Left = 640
    Top = 240
    Images = Icons
    object actNewOrder: TAction
      Caption = '&New order'
      Hint = 'Take an order'
      ImageIndex = 0
      ShortCut = 16462
      OnExecute = actNewOrderExecute
    end
    object actShip: TAction
      Caption = '&Ship'
      Hint = 'Mark the order as shipped'
      ImageIndex = 1
      ShortCut = 120
      OnExecute = actShipExecute
    end
    object actCancelOrder: TAction
      Caption = '&Cancel order'
      Hint = 'Cancel the selected order'
      ImageIndex = 2
      OnExecute = actCancelOrderExecute
    end
    object actCustomers: TAction
      Caption = 'C&ustomers'
      Hint = 'Find or add a customer'
      ImageIndex = 3
      ShortCut = 114
      OnExecute = actCustomersExecute
    end
    object actNewCoffee: TAction
      Caption = 'New c&offee'
      Hint = 'Add a coffee to the catalogue'
      ImageIndex = 4
      OnExecute = actNewCoffeeExecute
    end
    object actSalesReport: TAction
      Caption = 'Sales &report'
      Hint = 'Print sales for a period'
      ImageIndex = 5
      ShortCut = 16464
      OnExecute = actSalesReportExecute
    end
  end
  object MainMenu: TMainMenu
    Left = 704
    Top = 240
    Images = Icons
    object mnuFile: TMenuItem
      Caption = '&File'
      object mnuSettings: TMenuItem
        Caption = '&Settings...'
        OnClick = mnuSettingsClick
      end
      object N1: TMenuItem
        Caption = '-'
      end
      object mnuExit: TMenuItem
        Caption = 'E&xit'
        OnClick = mnuExitClick
      end
    end
    object mnuOrders: TMenuItem
      Caption = '&Orders'
      object mnuNewOrder: TMenuItem
        Action = actNewOrder
      end
      object mnuShip: TMenuItem
        Action = actShip
      end
      object N2: TMenuItem
        Caption = '-'
      end
      object mnuCancelOrder: TMenuItem
        Action = actCancelOrder
      end
    end
    object mnuCatalogue: TMenuItem
      Caption = '&Catalogue'
      object mnuCustomers: TMenuItem
        Action = actCustomers
      end
      object mnuNewCoffee: TMenuItem
        Action = actNewCoffee
      end
    end
    object mnuReports: TMenuItem
      Caption = 'Re&ports'
      object mnuSalesReport: TMenuItem
        Action = actSalesReport
      end
    end
    object mnuHelp: TMenuItem
      Caption = '&Help'
      object mnuAbout: TMenuItem
        Caption = '&About Caf'#233' Aurora'
        OnClick = mnuAboutClick
      end
    end
  end
  object popOrders: TPopupMenu
    Left = 768
    Top = 240
    Images = Icons
    object mnuPopupShip: TMenuItem
      Action = actShip
    end
    object mnuPopupCancelOrder: TMenuItem
      Action = actCancelOrder
    end
  end
  object Pictures: TImageCollection
    Images = <
      item
        Name = 'order'
        SourceImages = <
          item
            Image.Data = {
              89504E470D0A1A0A0000000D49484452000000100000001008060000001FF3FF
              610000008A494441547801AC8D811140300C45CB2C6CC01A8CC44AACC106EC82
              DFBB7F979E34B4F4EE35499BBC94EEE309045D531D06A3B62B10680DE26DB8E4
              37498A00AE9B2455E025B8488E80B33E9A8269D91CF09D91CB14446682675580
              AD809DC8016B1955816C78CA5541DFD60E701839602D63298B9CDC14602BB0C4
              A6C01AE4DFBF8279DD8B37703BE2090000FFFFCCE6A198000000064944415403
              00385C3A218F9BA2D30000000049454E44AE426082}
          end>
      end
      item
        Name = 'ship'
        SourceImages = <
          item
            Image.Data = {
              89504E470D0A1A0A0000000D49484452000000100000001008060000001FF3FF
              61000000C1494441547801CC8FAD0EC23014856F97CCE0D0BC008A47819741F2
              9720F72638E00DD004815B069A0487980041D9B7A65D812D81CDACC9494FCEE9
              FDD21B48C3D302C0603AD2BFA86AD316AC50F5B5CFFC6DCDC9706EFB7A2B28B5
              C8806320F5004C8A44409A00C0440ED0B9DCA4B74B72E1697D9195F50ED04DAE
              12A68F5C787F184F56D607C7E55AA130BDC73C4478325F6474086F3BF703FD54
              33119D41746C3C4F0B99ECBB7780EDE1B4DAECCF7D842F468D23A34378938A38
              800DFEBD5F000000FFFFA49EF2CC00000006494441540300BF398021AF2363A8
              0000000049454E44AE426082}
          end>
      end
      item
        Name = 'cancel'
        SourceImages = <
          item
            Image.Data = {
              89504E470D0A1A0A0000000D49484452000000100000001008060000001FF3FF
              610000014F494441547801A491CD4AC350108567A282EED485621F41A9CDCE46
              5C5B2A1AF005547C108B3E850BC14728C6E0DF03D876170DEE5D09BAEACE8DCD
              75CE907B69A3D688971C3A33E7CC771BE2D13FCF1740DBF767A3B5EAF16550BB
              8D82D557486B99C12BDE370288EAD5E6C48C7962CF3B92E026132F405ACB0C1E
              32D2BBC701E2A0D660F6AE98A8E2DC42010F99618802E28DEA5C46745EC8FFDC
              B27776132CCF23A0001AF0BED097302823C9563E68720F590518C375347F91DD
              51003139C0F67D42E3E42EC97714608C997646C9C2EE28809912CA4FBCEED338
              E531B23B0A90F771001BF8EDD7EE28608AF8D410F5A9E441163B882BA0D94D9E
              E5D31C62504A5976801D64158062A7F3D03626DB12FA0BFAEF040F99B0975E58
              DF013008BBE9F5E09D574C969D487F67C8BC415ACB0C1E32D2BB670480E96E92
              F4E58696FCA346D8795C84B4EEA52D78C80CEB130000FFFFF656136100000006
              4944415403007FC59321045F46880000000049454E44AE426082}
          end>
      end
      item
        Name = 'customer'
        SourceImages = <
          item
            Image.Data = {
              89504E470D0A1A0A0000000D49484452000000100000001008060000001FF3FF
              610000014D494441547801A492414AC3401486FF37A14945170A621544AACD46
              D0A2B61B2FE0461B2DEA42F002DA825711143D81B85041DB955EC04D8BBA7115
              A40B0FE0CE5AA4639E65429C4CB0D0813FF3E6FDFF7C139811187018016BF9CC
              F0C68A5B2915DD6B9657983BD85D9D1E329D650438A9910B21704AC0360B24CE
              DA1DE7B22FC0D65276948836F530F7D8D3FBB13FE80059240C931703D8400B09
              C3E4C500B7CFAD0F48DCEB0C29E5DDAFA7193100FB8EDD2E43760F2570C3E23A
              6D7FEDB1A7CB08B87A7CFFAC35DFCEEB0D7F87C535F7F4CDBC8E01CAF9DC4470
              EF47A582FBEA155DC9EAD5B9AAB7309BE14D51FD0104E1E56F1B2F20714C8479
              15ECD57402473C7146F57916FC61F11D4B8907024DF2DA28A229CEAC2FCE8C29
              3F04742DAB1A9C34AE8CA49933969DAA283F0480B0AF9AFFCE916C089092125F
              A00E8C664340BDE9A76B0D9FFA116715F4070000FFFFCC848489000000064944
              41540300418974217C14D8950000000049454E44AE426082}
          end>
      end
      item
        Name = 'coffee'
        SourceImages = <
          item
            Image.Data = {
              89504E470D0A1A0A0000000D49484452000000100000001008060000001FF3FF
              6100000130494441547801B493BD4AC4401485EF649720FA0C828564D6280B3E
              806861ED1B58D8DB0892A4108CA5E9154B0B1B9FC07E0B1B5B377F7636367656
              C232C77B77314C925D9620060EF7EFCCC7CDC038F4C7AF0528926DD8CC666DCF
              246F01A4D945FF0000AE6A1B34EBDA90A8B5810ED3D8F6346B7B26790590CB5A
              A63CD9BAC8AFFD23C4D497C3A20A20C572A943F6DC95ABFECB6BECBB9CB77F41
              9A8B3408D203D59B0C093474D768577C1D37E04B83B3438A94DBC77B0D00A090
              C622F1FCAB48FC9131CE1301A71B67D98778AB0D94C2A534E60A300EA95B22DC
              506FB2AEC38CF399D39905221D648FCA987D363D80F0C6F11B40C9F1BE07B3E7
              85E3483CFABCFCFC3D23B10248E145D94807E9315F96C7716510A69AE3C96694
              3FCB7C9EA680821F5017D9A029400763D54536E0070000FFFF0B33DF1B000000
              064944415403008886A721D618A8F80000000049454E44AE426082}
          end>
      end
      item
        Name = 'report'
        SourceImages = <
          item
            Image.Data = {
              89504E470D0A1A0A0000000D49484452000000100000001008060000001FF3FF
              610000006A494441547801EC50B10DC0200C0BBDA55287AEBDA3E7F4889ED33B
              BA3220F10BC899AC4881810909244BC11827CE2683C735B8AFBD30BC3EAE81F7
              C1F29319A4F72C0CC4992C0246B6D0089C0BB515B5EE6AD012F4DE968188EEE0
              7862606071DF9F03031C6B5083AB000000FFFF75DA38EF000000064944415403
              003AA13021626162510000000049454E44AE426082}
          end>
      end>
    Left = 640
    Top = 304
  end
  object Icons: TVirtualImageList
    Images = <
      item
        CollectionIndex = 0
        CollectionName = 'order'
        Name = 'order'
      end
      item
        CollectionIndex = 1
        CollectionName = 'ship'
        Name = 'ship'
      end
      item
        CollectionIndex = 2
        CollectionName = 'cancel'
        Name = 'cancel'
      end
      item
        CollectionIndex = 3
        CollectionName = 'customer'
        Name = 'customer'
      end
      item
        CollectionIndex = 4
        CollectionName = 'coffee'
        Name = 'coffee'
      end
      item
        CollectionIndex = 5
        CollectionName = 'report'
        Name = 'report'
      end>
    ImageCollection = Pictures
    Left = 704
    Top = 304
  end
end
