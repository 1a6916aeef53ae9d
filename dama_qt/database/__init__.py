"""Collections of games, and the index that searches them. No widgets."""
