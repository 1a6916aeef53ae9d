"""Mining puzzles from the engine's own games. docs/puzzle-mining.md gives the method."""
