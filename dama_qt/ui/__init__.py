"""The theme, icons, small widgets and wording."""
