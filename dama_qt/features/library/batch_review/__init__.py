"""Reviewing several stored games in the background."""
