"""The process that holds the network link. The app starts it, and nothing imports it."""
