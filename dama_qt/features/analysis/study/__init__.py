"""The study page: the game as a tree, with notes and drawings."""
