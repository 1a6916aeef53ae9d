"""Studies that are drilled."""
