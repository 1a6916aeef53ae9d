"""Helper processes: the app runs itself again with a hidden argument, and talks to it through pipes."""
