"""The progress view: one player over time, and all of them in a table."""
