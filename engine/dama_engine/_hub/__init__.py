"""The Hub engine protocol, as docs/hub.md describes it."""
