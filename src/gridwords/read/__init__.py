"""Text to values: boards, coordinates, word lists and game files."""
