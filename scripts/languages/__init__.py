"""The parts of make_languages.py: each language's sources, and the corrections to them."""
