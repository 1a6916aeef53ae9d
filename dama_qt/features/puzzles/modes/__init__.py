"""One class for each thing that the Puzzles page can be doing."""
