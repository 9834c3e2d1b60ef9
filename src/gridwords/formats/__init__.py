"""Reading boards, word lists and game files, and writing results."""
