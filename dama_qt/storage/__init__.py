"""What the app keeps on disk: settings, the game in play and game files. No widgets."""
