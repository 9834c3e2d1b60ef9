"""Three ways to find words, behind one protocol: dfs and trie in Python, native in C++."""

from __future__ import annotations

from ..base import kernel, limits
from ..base.errors import one_of, whole_number
from .native import NativeEngine
from .protocol import Engine
from .python import PythonEngine

ENGINES = ("auto", "native", "trie", "dfs")


def resolve_engine(name: str) -> str:
    one_of("engine", name, ENGINES)
    if name == "native":
        kernel.require("the native engine")
    return name if name != "auto" else "native" if kernel.AVAILABLE else "trie"


def resolve_threads(threads: int | None) -> int:
    if threads is None:
        return kernel.allowed_cores()
    return whole_number("threads", threads, 1, limits.THREADS)


def engine_for(words: list[str], name: str, threads: int = 1) -> Engine:
    """An engine for words taken letter for letter, and numbered by their places in the list."""
    if name != "native":
        return PythonEngine(name, words)
    return NativeEngine(kernel.native.Lexicon(*kernel.native.build(tuple(words))), threads)
