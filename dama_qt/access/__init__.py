"""Playing without a mouse, or without seeing the board."""
