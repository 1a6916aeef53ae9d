"""The play page: the board and the panel beside it."""
