"""Who is playing: switching, managing, backing up and restoring the players."""
