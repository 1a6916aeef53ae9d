"""Playing a game: the page, its commands, hints and the coach."""
