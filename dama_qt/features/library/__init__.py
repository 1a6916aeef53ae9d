"""The library of games: its index, importing, and the Games page."""
