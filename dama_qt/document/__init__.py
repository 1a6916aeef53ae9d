"""An open game: its tree, cursor, undo, source file and autosave. No widgets."""
