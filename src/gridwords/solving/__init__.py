"""What a solver does, and what it returns."""
