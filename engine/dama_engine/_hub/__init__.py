"""The Hub engine protocol, as docs/command-line.md describes it."""
