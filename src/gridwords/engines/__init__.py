"""Three ways to find words, behind one protocol: dfs and trie in Python, native in C++."""

from __future__ import annotations

from typing import Literal, get_args

from ..base import extension
from ..base.arguments import one_of
from .native import NativeEngine
from .protocol import Engine

EngineName = Literal["auto", "native", "trie", "dfs"]
ENGINES = get_args(EngineName)


def resolve_engine(name: str) -> str:
    if name == "auto":
        return "native" if extension.AVAILABLE else "trie"
    one_of("engine", name, ENGINES)
    if name == "native":
        extension.require("the native engine")
    return name


def engine_for(words: list[str], name: str, threads: int = 1) -> Engine:
    """An engine for these words as they are, unfolded. A word's number is its index in the list."""
    if name != "native":
        from .python import PythonEngine

        return PythonEngine(name, words)
    native = extension.native
    return NativeEngine(native.Lexicon(*native.build(tuple(words))), words.__getitem__, threads)
