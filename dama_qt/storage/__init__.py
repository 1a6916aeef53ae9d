"""What the app keeps on disk: the profile folder, settings and game files. No widgets."""
