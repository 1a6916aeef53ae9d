"""Playing a friend over a network: see docs/online-protocol.md. Only `helper` imports Twisted."""
