"""Live analysis of the position being studied."""
