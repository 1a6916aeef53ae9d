"""From the command line to the first frame. Importing this package loads no Qt."""
