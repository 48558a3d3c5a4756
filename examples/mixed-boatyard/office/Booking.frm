VERSION 5.00
Begin VB.Form frmBooking 
   Caption         =   "Book a berth"
   ClientHeight    =   1560
   ClientWidth     =   4500
   Begin VB.TextBox txtBoat 
      MaxLength       =   40
      TabIndex        =   0
      Height          =   315
      Left            =   1320
      Top             =   120
      Width           =   3060
   End
   Begin VB.TextBox txtNights 
      MaxLength       =   3
      TabIndex        =   1
      Height          =   315
      Left            =   1320
      Top             =   540
      Width           =   900
   End
   Begin VB.CommandButton cmdSave 
      Caption         =   "&Save"
      Default         =   -1
      TabIndex        =   2
      Height          =   375
      Left            =   3180
      Top             =   1050
      Width           =   1200
   End
   Begin VB.Label lblBoat 
      Caption         =   "Boat name:"
      Height          =   195
      Left            =   120
      Top             =   180
      Width           =   1100
   End
   Begin VB.Label lblNights 
      Caption         =   "Nights:"
      Height          =   195
      Left            =   120
      Top             =   600
      Width           =   1100
   End
End
Attribute VB_Name = "frmBooking"
Option Explicit

Private Sub cmdSave_Click()
    If Trim$(txtBoat.Text) = "" Then
        MsgBox "Enter the name of the boat.", vbExclamation
        txtBoat.SetFocus
        Exit Sub
    End If
    Unload Me
End Sub
