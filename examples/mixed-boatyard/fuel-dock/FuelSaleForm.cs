using System;
using System.Drawing;
using System.Windows.Forms;

class FuelSaleForm : Form
{
    private Label lblLitres;
    private TextBox txtLitres;
    private CheckBox chkAccount;
    private Button btnSell;

    public FuelSaleForm() { InitializeComponent(); }

    private void InitializeComponent()
    {
        lblLitres = new Label();
        txtLitres = new TextBox();
        chkAccount = new CheckBox();
        btnSell = new Button();
        lblLitres.Location = new Point(12, 15);
        lblLitres.Size = new Size(70, 13);
        lblLitres.Text = "Litres:";
        Controls.Add(lblLitres);
        txtLitres.Location = new Point(90, 12);
        txtLitres.Size = new Size(80, 20);
        Controls.Add(txtLitres);
        chkAccount.Location = new Point(90, 42);
        chkAccount.Size = new Size(190, 20);
        chkAccount.Text = "Charge to the berth";
        Controls.Add(chkAccount);
        btnSell.Location = new Point(205, 76);
        btnSell.Size = new Size(80, 25);
        btnSell.Text = "&Sell";
        btnSell.Click += btnSell_Click;
        Controls.Add(btnSell);
        ClientSize = new Size(300, 112);
        Text = "Fuel dock";
    }

    private void btnSell_Click(object sender, EventArgs e)
    {
        if (string.IsNullOrWhiteSpace(txtLitres.Text))
        {
            MessageBox.Show("Enter the litres on the pump.", "Fuel dock");
            return;
        }
        new ReceiptForm().ShowDialog(this);
    }

    [STAThread]
    static void Main() { Application.Run(new FuelSaleForm()); }
}
