"""The game being played: its record, its players and the hint. No widgets."""
