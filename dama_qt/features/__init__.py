"""A folder to a feature. None imports another."""
