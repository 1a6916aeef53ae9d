"""The Analysis page: a tab for each open document."""
