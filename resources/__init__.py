"""Art, sounds and other data, installed as the package `dama_resources`."""
