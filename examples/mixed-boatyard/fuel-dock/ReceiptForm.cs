using System;
using System.Drawing;
using System.Windows.Forms;

class ReceiptForm : Form
{
    private Label lblEmail;
    private TextBox txtEmail;
    private Button btnDone;

    public ReceiptForm() { InitializeComponent(); }

    private void InitializeComponent()
    {
        lblEmail = new Label();
        txtEmail = new TextBox();
        btnDone = new Button();
        lblEmail.Location = new Point(12, 15);
        lblEmail.Size = new Size(70, 13);
        lblEmail.Text = "Send to:";
        Controls.Add(lblEmail);
        txtEmail.Location = new Point(90, 12);
        txtEmail.Size = new Size(195, 20);
        Controls.Add(txtEmail);
        btnDone.Location = new Point(205, 48);
        btnDone.Size = new Size(80, 25);
        btnDone.Text = "&Done";
        btnDone.Click += btnDone_Click;
        Controls.Add(btnDone);
        ClientSize = new Size(300, 84);
        Text = "Receipt";
    }

    private void btnDone_Click(object sender, EventArgs e)
    {
        Close();
    }
}
