"""Checking a problem (açmaz): whether it has one solution, several or none."""
