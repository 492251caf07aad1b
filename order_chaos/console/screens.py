"""The pages of text: instructions, help and tips. Each fits a screen of 80 by 24."""

INSTRUCTIONS = """\
ORDER AND CHAOS
Take turns to fill a square. Both sides may place X or O, on any turn.
  Order wins with five or more alike in a row, a column or a diagonal.
  Chaos wins if the board fills up without that.
Type a move as row, column and symbol, like c4o. On your turn you can also type
hint or resign. Type tips to learn how to win, or help for all the commands.
"""

HELP = """\
Order wants five or more alike in a line. Chaos wants a full board without one.
Both sides may place X or O. A five wins for Order, whoever completes it.

  c4o              put O on row c, column 4; c4x puts X there
{commands}

On the board, [X] is the last move and (X) is part of the winning line."""

TIPS = """\
    1  2  3  4  5  6    The dots are the centre. It has ten lines of four,
 a  I  E  F  G  H  J    and the two ends of each line share a letter here.
 b  A  .  .  .  .  A    If one end holds X and the other O, four alike
 c  B  .  .  .  .  B    between them make five, whichever the symbol. If both
 d  C  .  .  .  .  C    ends are empty, Chaos can block only one of them.
 e  D  .  .  .  .  D    So Order needs only four in a line on the centre, and
 f  J  E  F  G  H  I    can always get it. On a larger grid, use the middle.

As Order
  - When Chaos takes an end, put the opposite symbol on the other end:
    answer c1x with c6o. Otherwise play in the centre.
  - Play where lines cross, and aim to make three on two centre lines at once.
    Chaos can stop only one. If it spoils your Xs, build on its Os.
  - Save a four until it wins. The block is forced, and it uses up the line.

As Chaos
  - Spoil the fullest line first, best of all where it crosses another. Three
    alike with room at both ends cannot wait. Check the diagonals.
  - Your symbol helps Order too: see that it joins no line of its own kind.
  - Fight for the centre, and be patient: you win only if Order goes wrong."""
