"""What the benchmarks share: the word list, the clock, and Markdown tables."""

import argparse
import contextlib
import json
import platform
import re
import subprocess
import time
from pathlib import Path

import gridwords
from gridwords.base import extension
from gridwords.base.arguments import allowed_cores


def parser(description, parts=(), with_words=True):
    parser = argparse.ArgumentParser(description=description)
    parser.set_defaults(words=None)
    if with_words:
        about = "in lower case (default: the bundled list)"
        parser.add_argument("--words", metavar="FILE", help=about)
    if parts:
        parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    return parser


def machine():
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return (
        f"{named[1] if named else platform.machine()}, {allowed_cores()} cores, "
        f"{extension.kernel_name()} kernel, Python {platform.python_version()}"
    )


def load(path):
    lexicon = gridwords.Lexicon.load(path or "english")
    print(f"{machine()}, {len(lexicon):,} words")
    return lexicon


def timed(work):
    """Seconds, and what the work returned."""
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def race(runners, rounds):
    """Each runner's best time. They take turns, so that a noisy minute slows them all alike.

    A runner returns seconds and a checksum, and all the checksums must agree.
    """
    best, checksums = {}, {}
    for _ in range(rounds):
        for name, run in runners.items():
            seconds, checksums[name] = run()
            best[name] = min(seconds, best.get(name, seconds))
    first = next(iter(checksums.values()))
    if any(checksum != first for checksum in checksums.values()):
        raise SystemExit(f"the results differ: {checksums}")
    return best, first


def heading(*columns):
    print()
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def duration(seconds):
    unit, scale = ("µs", 1e6) if seconds < 1e-3 else ("ms", 1e3) if seconds < 1 else ("s", 1)
    return f"{seconds * scale:.{1 if seconds * scale < 100 else 0}f} {unit}"


class Rival(subprocess.Popen):
    """A program that answers each line of its input with a line of JSON."""

    def __init__(self, command):
        super().__init__(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def hear(self):
        return json.loads(self.stdout.readline())

    def ask(self, line):
        print(line, file=self.stdin, flush=True)
        return self.hear()


@contextlib.contextmanager
def rivals(commands):
    with contextlib.ExitStack() as stack:
        yield {name: stack.enter_context(Rival(command)) for name, command in commands.items()}
