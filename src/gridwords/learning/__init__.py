"""For students: watching a search, and judging a solution of one's own."""
