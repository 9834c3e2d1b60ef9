"""Plain values: tiles, cells and shapes, a board's layout, bonuses and languages."""
