"""The opening explorer: the moves from the position on show, in games or in the engine's book."""
