"""Making boards: to play, to break records, and to study."""

from .generating import generate
from .optimizing import optimize
from .surveying import Spread, Stats, stats

__all__ = ["Spread", "Stats", "generate", "optimize", "stats"]
