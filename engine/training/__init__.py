"""Self-play, training and matches. Not shipped: run from the `engine` folder, as docs/engine.md shows."""
