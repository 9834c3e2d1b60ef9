"""Fuzz a reader with atheris: python tests/fuzz/run.py board|words|compiled [libFuzzer options]"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["gridwords", "targets"]):
    from targets import TARGETS

target, seeds = TARGETS[sys.argv[1]]
corpus = Path(tempfile.mkdtemp(prefix="gridwords-corpus-"))
for number, seed in enumerate(seeds):
    (corpus / str(number)).write_bytes(seed)
atheris.Setup([sys.argv[0], str(corpus), "-timeout=20", *sys.argv[2:]], target)
atheris.Fuzz()
