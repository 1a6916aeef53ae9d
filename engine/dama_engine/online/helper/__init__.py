"""The process that holds the network link. Nothing imports it but the entry point of a frozen app."""
