"""Making boards: to play, to break records, and to study."""
