"""The steps from a checkout to an installer. Not shipped."""
