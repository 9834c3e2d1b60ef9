"""The solution's process. It gets a line of JSON for each case, and answers with a line."""

from __future__ import annotations

import contextlib
import json
import os
import queue
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import IO, Any, NamedTuple

from ...base.errors import InputError
from ...base.text import read_text
from ...base.wording import Term, quoted
from .cases import Case

_SECONDS_TO_START = 10
_MOST_BYTES = 1 << 20  # of a file, or of one answer
_FIRST_CASE = Case(("a",), ("a",), False)


class Program(NamedTuple):
    name: str
    command: list[str]
    source: str | None = None  # A harness gets this, and a user's own command gets none.

    @staticmethod
    def from_file(path: str) -> Program:
        suffix, here = Path(path).suffix.lower(), Path(__file__).parent
        if suffix == ".py":
            command = [sys.executable, "-P", str(here / "harness.py")]
        elif suffix in (".js", ".mjs", ".cjs"):
            if not (node := shutil.which("node")):
                raise InputError(f"{path} needs Node.js, which is not installed")
            command = [node, str(here / "harness.mjs")]
        else:
            cause = f"{path} is no .py or .js file. For another language, give "
            raise InputError(cause, Term("command"))
        return Program(path, command, read_text(path, _MOST_BYTES))

    @staticmethod
    def from_command(text: str) -> Program:
        try:
            command = shlex.split(text, posix=os.name == "posix")
        except ValueError as error:
            raise InputError(Term("command"), f" cannot be read: {str(error).lower()}") from None
        if not (command and shutil.which(command[0])):
            raise InputError(Term("command"), f" names no program: {quoted(text)}")
        return Program(text, command)


class Crash(NamedTuple):
    message: str


class Child:
    """It starts when it is first asked, and again after it has been stopped."""

    function = "the program"

    def __init__(self, program: Program) -> None:
        self._program = program
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Child:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def ask(self, case: Case, seconds: float) -> list[Any] | Crash | None:
        """The words that it gives, or None if it gives none in time."""
        if not self._process and not isinstance(answer := self._start(case.diagonal), list):
            return answer
        return self._exchange(_request(case), seconds)

    def _start(self, diagonal: bool) -> list[Any] | Crash | None:
        name, command, source = self._program
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        self._answers: queue.SimpleQueue[Any] = queue.SimpleQueue()
        pipe = subprocess.PIPE
        self._process = process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=self._errors, start_new_session=True
        )
        threading.Thread(target=_read, args=(process.stdout, self._answers), daemon=True).start()
        if source is None:  # This case gives a slow language its time to start.
            first = _request(_FIRST_CASE._replace(diagonal=diagonal))
            return self._exchange(first, _SECONDS_TO_START)
        answer = self._exchange({"path": name, "source": source}, _SECONDS_TO_START)
        if not isinstance(answer, list):
            cause = answer.message if answer else "its own top-level code does not end"
            raise InputError(f"{name} cannot be loaded: {cause}")
        [self.function] = answer
        return answer

    def _exchange(self, request: object, seconds: float) -> list[Any] | Crash | None:
        assert self._process
        # A thread writes, since a program that never reads would hold a long line up for ever.
        line = json.dumps(request).encode() + b"\n"
        threading.Thread(target=_write, args=(self._process.stdin, line), daemon=True).start()
        try:
            answer = self._answers.get(timeout=seconds)
        except queue.Empty:
            self.stop()
            return None
        if answer is None:
            self._errors.seek(max(0, self._errors.seek(0, os.SEEK_END) - 2000))
            said = self._errors.read().decode(errors="replace").strip().splitlines()[-1:]
            self.stop()
            return Crash(": ".join(["it ended without an answer", *said]))
        return Crash(str(answer["error"])) if isinstance(answer, dict) else answer

    def stop(self) -> None:
        """Ends the process, and any that it has started."""
        if process := self._process:
            with contextlib.suppress(OSError):
                if sys.platform != "win32":
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            process.wait()
            assert process.stdin
            with contextlib.suppress(OSError, ValueError):
                process.stdin.close()
            self._errors.close()
            self._process = None


def _request(case: Case) -> object:
    return {"board": list(map(list, case.rows)), "words": case.words, "diagonal": case.diagonal}


def _write(stream: IO[bytes], line: bytes) -> None:
    with contextlib.suppress(OSError, ValueError):
        stream.write(line)
        stream.flush()


def _read(stream: IO[bytes], answers: queue.SimpleQueue[Any]) -> None:
    """Passes on each line that is a list or an error, and then None. Others are stray prints."""
    with stream:
        while (line := stream.readline(_MOST_BYTES)) and answers.qsize() < 100:
            with contextlib.suppress(ValueError, RecursionError):
                answer = json.loads(line)
                if isinstance(answer, list) or (isinstance(answer, dict) and "error" in answer):
                    answers.put(answer)
    answers.put(None)
