"""The review page: what each move of the game in hand cost."""
