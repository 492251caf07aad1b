"""Explains a position or a finished game. It never chooses the computer's move."""
