"""Measuring and calibrating the ten levels."""
