"""Collections of positions, solved as puzzles."""
