"""The commands of the window. Each controller owns one concern and its actions."""
