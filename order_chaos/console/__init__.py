"""The game at a terminal: reading what is typed, drawing, and the dialogue."""
