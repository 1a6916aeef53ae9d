"""The guide in the Help menu."""
