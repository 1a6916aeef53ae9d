"""Entering a game from its score sheet."""
