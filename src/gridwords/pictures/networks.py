"""The two small networks that ship with the package. scripts/picture_models trains them."""

from __future__ import annotations

import functools
import os
import threading
from collections.abc import Sequence

import cv2
import numpy as np

from ..base import resources
from .glyphs import OTHER
from .patches import Floats, Pixels, greyed, standardised

_BATCH = 32
_running = threading.Lock()  # a network keeps its working values inside itself


@functools.cache
def _network(name: str) -> cv2.dnn.Net:
    # As bytes, since OpenCV cannot open every path that Windows allows.
    return cv2.dnn.readNetFromONNX(np.fromfile(os.path.join(resources.DATA, "models", name), "u1"))


def _scores(name: str, patches: Sequence[Pixels]) -> Floats:
    """By patch, place along it, and answer."""
    parts = []
    with _running:
        for start in range(0, len(patches), _BATCH):
            greys = greyed(np.array(patches[start : start + _BATCH]))
            _network(name).setInput(standardised(greys))
            parts.append(_network(name).forward()[:, :, 0].transpose(0, 2, 1).astype(float))
    return np.concatenate(parts)


def _shares(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return shares


def look_at_cells(patches: Sequence[Pixels]) -> tuple[Floats, Floats]:
    """How well each patch fits each glyph at each quarter turn, and no accent or each one."""
    scores = _scores("cell.onnx", patches)[:, 0]
    glyphs, accents = np.hsplit(scores, [4 * (OTHER + 1)])
    return _shares(glyphs).reshape(len(patches), -1, 4), _shares(accents)


def look_at_lines(patches: Sequence[Pixels]) -> Floats:
    """The chance of each of IN_A_LINE, at each place along each patch. They are of one width."""
    return _shares(_scores("line.onnx", patches))
