      * An invented cash machine. It takes any card; the PIN is 1234.
      * Build: cobc -x -o cashpoint CASHPOINT.cbl BANNER.cbl
       IDENTIFICATION DIVISION.
       PROGRAM-ID. CASHPOINT.
       DATA DIVISION.
       WORKING-STORAGE SECTION.
       COPY COLOURS.
       01  SUBTITLE    PIC X(24).
       01  CARD-NUMBER PIC 9(8).
       01  PIN         PIC X(4).
       01  CARD-PIN    PIC X(4) VALUE "1234".
       01  NEW-PIN     PIC X(4).
       01  PIN-AGAIN   PIC X(4).
       01  TRIES       PIC 9 VALUE 0.
       01  CHOICE      PIC X VALUE SPACE.
           88  FINISHED VALUE "0".
       01  PAUSE-KEY   PIC X.
       01  AMOUNT      PIC 9(4).
       01  BALANCE     PIC 9(6)V99 VALUE 1280.45.
       01  BALANCE-OUT PIC ZZZ,ZZ9.99.
       01  RULE        PIC X(72) VALUE ALL "─".
       01  ROW         PIC 9.
       01  HISTORY.
           05  FILLER  PIC X(28) VALUE "02 MayHarbour Bakery   00640".
           05  FILLER  PIC X(28) VALUE "04 MayFerry ticket     08200".
           05  FILLER  PIC X(28) VALUE "09 MayNets and Twine   23175".
       01  FILLER REDEFINES HISTORY.
           05  PAYMENT OCCURS 3 TIMES.
               10  PAID-ON  PIC X(6).
               10  PAYEE    PIC X(17).
               10  PAID     PIC 9(3)V99.
       01  PAID-OUT    PIC ZZ9.99.
       PROCEDURE DIVISION.
       MAIN-LINE.
           PERFORM SIGN-IN
           PERFORM MAIN-MENU UNTIL FINISHED
           DISPLAY GREEN "  Please take your card. Goodbye." PLAIN
           STOP RUN.

       SIGN-IN.
           MOVE "Welcome" TO SUBTITLE
           CALL "BANNER" USING SUBTITLE
           DISPLAY CYAN "  Open day and night, in any weather." PLAIN
           DISPLAY SPACE
           DISPLAY "  Card number: " WITH NO ADVANCING
           ACCEPT CARD-NUMBER
           PERFORM WITH TEST AFTER UNTIL PIN = CARD-PIN
               DISPLAY "  PIN: " WITH NO ADVANCING
               ACCEPT PIN
               IF PIN NOT = CARD-PIN
                   DISPLAY RED "  Wrong PIN." PLAIN
                   ADD 1 TO TRIES
                   IF TRIES = 3
                       DISPLAY RED "  Sorry, we keep the card." PLAIN
                       STOP RUN
                   END-IF
               END-IF
           END-PERFORM.

       MAIN-MENU.
           MOVE "Main menu" TO SUBTITLE
           CALL "BANNER" USING SUBTITLE
           DISPLAY GOLD "  1)" PLAIN " See your balance"
           DISPLAY GOLD "  2)" PLAIN " Take out cash"
           DISPLAY GOLD "  3)" PLAIN " Pay in"
           DISPLAY GOLD "  4)" PLAIN " Recent payments"
           DISPLAY GOLD "  5)" PLAIN " Change your PIN"
           DISPLAY RED  "  0)" PLAIN " Return my card"
           DISPLAY SPACE
           DISPLAY CYAN "  Your choice: " PLAIN WITH NO ADVANCING
           ACCEPT CHOICE
           EVALUATE CHOICE
               WHEN "1" PERFORM SHOW-BALANCE
               WHEN "2" PERFORM WITHDRAW
               WHEN "3" PERFORM DEPOSIT
               WHEN "4" PERFORM RECENT-PAYMENTS
               WHEN "5" PERFORM CHANGE-PIN
               WHEN "0" CONTINUE
               WHEN OTHER
                   DISPLAY RED "  Invalid choice." PLAIN
                   PERFORM WAIT-FOR-ENTER
           END-EVALUATE.

       SHOW-BALANCE.
           MOVE "Your balance" TO SUBTITLE
           CALL "BANNER" USING SUBTITLE
           MOVE BALANCE TO BALANCE-OUT
           DISPLAY "  ┌─ Current account " RULE (1:18) "┐"
           DISPLAY "  │ Card          " CARD-NUMBER " │"
           DISPLAY "  │ Available   " GREEN BALANCE-OUT PLAIN " │"
           DISPLAY "  └" RULE "┘"
           PERFORM WAIT-FOR-ENTER.

       WITHDRAW.
           MOVE "Take out cash" TO SUBTITLE
           CALL "BANNER" USING SUBTITLE
           DISPLAY CYAN "  This machine holds notes of 10." PLAIN
           DISPLAY SPACE
           DISPLAY "  Amount: " WITH NO ADVANCING
           ACCEPT AMOUNT
           EVALUATE TRUE
               WHEN FUNCTION MOD(AMOUNT, 10) NOT = 0
                   DISPLAY RED "  The amount must be in tens." PLAIN
               WHEN AMOUNT > BALANCE
                   DISPLAY RED "  Insufficient funds." PLAIN
               WHEN OTHER
                   SUBTRACT AMOUNT FROM BALANCE
                   DISPLAY GREEN "  Please take your cash." PLAIN
           END-EVALUATE
           PERFORM WAIT-FOR-ENTER.

       DEPOSIT.
           MOVE "Pay in" TO SUBTITLE
           CALL "BANNER" USING SUBTITLE
           DISPLAY CYAN "  Notes only, and dry ones please." PLAIN
           DISPLAY SPACE
           DISPLAY "  Amount: " WITH NO ADVANCING
           ACCEPT AMOUNT
           IF AMOUNT > 2000
               DISPLAY RED "  We cannot take more than 2000." PLAIN
           ELSE
               ADD AMOUNT TO BALANCE
               DISPLAY GREEN "  Paid in successfully." PLAIN
           END-IF
           PERFORM WAIT-FOR-ENTER.

       RECENT-PAYMENTS.
           MOVE "Recent payments" TO SUBTITLE
           CALL "BANNER" USING SUBTITLE
           DISPLAY CYAN "  Date     Paid to             Amount" PLAIN
           PERFORM VARYING ROW FROM 1 BY 1 UNTIL ROW > 3
               MOVE PAID (ROW) TO PAID-OUT
               DISPLAY "  " PAID-ON (ROW) "   " PAYEE (ROW) "   "
                   GOLD PAID-OUT PLAIN
           END-PERFORM
           PERFORM WAIT-FOR-ENTER.

       CHANGE-PIN.
           MOVE "Change your PIN" TO SUBTITLE
           CALL "BANNER" USING SUBTITLE
           DISPLAY CYAN "  Choose four digits." PLAIN
           DISPLAY SPACE
           DISPLAY "  New PIN: " WITH NO ADVANCING
           ACCEPT NEW-PIN
           DISPLAY "  Once more: " WITH NO ADVANCING
           ACCEPT PIN-AGAIN
           IF NEW-PIN = PIN-AGAIN
               MOVE NEW-PIN TO CARD-PIN
               DISPLAY GREEN "  Your new PIN is saved." PLAIN
           ELSE
               DISPLAY RED "  The two do not match." PLAIN
           END-IF
           PERFORM WAIT-FOR-ENTER.

       WAIT-FOR-ENTER.
           DISPLAY SPACE
           DISPLAY "  Press Enter to go back." WITH NO ADVANCING
           ACCEPT PAUSE-KEY.
