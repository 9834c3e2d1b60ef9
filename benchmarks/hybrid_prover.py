"""Runs hybrid-boggle's prover for prove.py, in a Python that can import it.

Each line of the input is a 4x4 class. Each answer is the CPU seconds, and the boards it found.
"""

import contextlib
import io
import json
import sys
import time

from boggle.breaker import HybridTreeBreaker
from boggle.dimensional_bogglers import cpp_boggler, cpp_orderly_tree_builder
from cpp_boggle import Trie

SWITCHOVER_SCORE = 8000

trie, size, points = Trie.create_from_file(sys.argv[1]), (4, 4), int(sys.argv[2])
breaker = HybridTreeBreaker(
    cpp_orderly_tree_builder(trie, size),
    cpp_boggler(trie, size),
    size,
    points,
    switchover_score=SWITCHOVER_SCORE,
    log_breaker_progress=False,
)
for line in sys.stdin:
    start = time.process_time()
    with contextlib.redirect_stdout(io.StringIO()):
        breaker.SetBoard(line.strip())
        boards = breaker.Break().failures
    print(json.dumps([time.process_time() - start, sorted(boards)]), flush=True)
