VERSION 5.00
Begin VB.Form frmBerths 
   Caption         =   "Boatyard - Berths"
   ClientHeight    =   3000
   ClientWidth     =   5400
   Begin VB.ListBox lstBerths 
      TabIndex        =   0
      Height          =   1980
      Left            =   120
      Top             =   360
      Width           =   5160
   End
   Begin VB.CommandButton cmdBook 
      Caption         =   "&Book..."
      TabIndex        =   1
      Height          =   375
      Left            =   2760
      Top             =   2480
      Width           =   1200
   End
   Begin VB.CommandButton cmdQuit 
      Caption         =   "&Quit"
      TabIndex        =   2
      Height          =   375
      Left            =   4080
      Top             =   2480
      Width           =   1200
   End
   Begin VB.Label lblBerths 
      Caption         =   "Free berths:"
      Height          =   195
      Left            =   120
      Top             =   120
      Width           =   1500
   End
End
Attribute VB_Name = "frmBerths"
Option Explicit

Private Sub cmdBook_Click()
    If lstBerths.ListIndex < 0 Then
        MsgBox "Choose a berth first.", vbExclamation
        Exit Sub
    End If
    frmBooking.Show vbModal
End Sub

Private Sub cmdQuit_Click()
    Unload Me
End Sub
