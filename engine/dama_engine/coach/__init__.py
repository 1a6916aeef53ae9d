"""The coach: what a move cost, what a line proves, and the puzzles."""
