"""Building the four-piece endgame tables while play goes on."""
