"""Puzzles: the shipped ones, the puzzle of the day, and the player's own mistakes."""
