"""Runs a Python solution for the judge, in a process of its own. It imports nothing of gridwords.

The first line of input has the source, and is answered with the function's name. Each further line
is a case.
"""

import inspect
import json
import os
import queue
import sys
import threading
import traceback
import types
from collections.abc import Callable, Iterable
from typing import IO, Any

NAMES = ("find_all_words_on_a_board", "findWords", "find_words", "exist")
# LeetCode imports these for every solution, so a pasted one may rely on them.
PRELUDE = """
import bisect, collections, functools, heapq, itertools, math, re, string, sys
from typing import *
from collections import *
from functools import *
from heapq import *
from itertools import *
from math import inf
"""


def load(path: str, source: str) -> tuple[str, Callable[[], Any]]:
    """The function's name, and a way to get it. Each call has a new Solution, as on LeetCode."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = path
    sys.path.insert(0, os.path.dirname(os.path.abspath(path)))
    exec(PRELUDE, vars(module))
    exec(compile(source, path, "exec"), vars(module))
    for name in NAMES:
        if hasattr(getattr(module, "Solution", None), name):
            return name, lambda name=name: getattr(module.Solution(), name)
        if hasattr(module, name):
            return name, lambda name=name: getattr(module, name)
    raise LookupError(f"it has no function called {NAMES[0]}, findWords or exist")


def answer(name: str, get_function: Callable[[], Any], case: dict[str, Any]) -> list[Any]:
    def call(words: object) -> Any:
        function, board = get_function(), [list(row) for row in case["board"]]
        if "diagonal" in inspect.signature(function).parameters:
            return function(board, words, diagonal=case["diagonal"])
        return function(board, words)

    if name == "exist":
        return [word for word in case["words"] if call(word)]
    found = call(case["words"])
    if isinstance(found, str) or not isinstance(found, Iterable):
        raise TypeError(f"{name} returned {found!r}, and not a list of words")
    return list(found)


def described(error: BaseException, path: str) -> dict[str, str]:
    lines = [at.lineno for at in traceback.extract_tb(error.__traceback__) if at.filename == path]
    if not lines and type(error) is LookupError:
        return {"error": str(error)}
    return {"error": f"{type(error).__name__}: {error}" + (f" (line {lines[-1]})" if lines else "")}


def listen(stream: IO[bytes], requests: queue.SimpleQueue[Any]) -> None:
    """Ends the process when the judge has gone, even if the solution is in an endless loop."""
    for line in stream:
        requests.put(json.loads(line))
    os._exit(0)


def main() -> None:
    # The solution may print and read as it likes, since it gets the null device for both.
    given, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    for descriptor in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=listen, args=(given, requests), daemon=True).start()
    file, loaded = requests.get(), None
    while True:
        reply: object
        try:
            reply = answer(*loaded, requests.get()) if loaded else [(loaded := load(**file))[0]]
        except BaseException as error:
            reply = described(error, file["path"])
        print(json.dumps(reply, default=repr), file=answers, flush=True)
        if not loaded:
            return


if __name__ == "__main__":
    main()
