unit SalesReportForm;

interface

uses
  System.SysUtils, System.Classes, Vcl.Controls, Vcl.Forms, Vcl.StdCtrls, Vcl.ExtCtrls,
  Vcl.ComCtrls, VCLTee.Chart;

type
  TSalesReport = class(TForm)
    pnlHeader: TPanel;
    lblTitle: TLabel;
    lblSubtitle: TLabel;
    grpPeriod: TGroupBox;
    lblFrom: TLabel;
    dtpFrom: TDateTimePicker;
    lblTo: TLabel;
    dtpTo: TDateTimePicker;
    rgGrouping: TRadioGroup;
    chkSummary: TCheckBox;
    chtSales: TChart;
    pnlButtons: TPanel;
    btnPrint: TButton;
    btnClose: TButton;
    procedure btnPrintClick(Sender: TObject);
  end;

var
  SalesReport: TSalesReport;

implementation

uses
  Prompts;

{$R *.dfm}

procedure TSalesReport.btnPrintClick(Sender: TObject);
begin
  if dtpTo.Date < dtpFrom.Date then
  begin
    Warn('The period ends before it starts.');
    dtpTo.SetFocus;
    Exit;
  end;
  chtSales.Print;
end;

end.
