"""Positions and games as pictures. No widgets, so that it can run in the pool."""
