"""Making boards: to play, to break records, and to study."""

from .generating import generate
from .optimizing import optimize
from .surveying import Stats, stats

__all__ = ["Stats", "generate", "optimize", "stats"]
