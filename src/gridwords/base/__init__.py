"""What any part may need: errors, limits, deadlines and files."""
