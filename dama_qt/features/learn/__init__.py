"""Lessons: short exercises on the board, read from data files."""
