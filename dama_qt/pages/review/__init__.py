"""Judging a game's moves and writing the marks into it, for one review and for many. No widgets."""
