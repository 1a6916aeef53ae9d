"""A game being played: its session, players and clocks, and the engine service. No widgets."""
