"""The game: its models, and the only code that changes them."""
