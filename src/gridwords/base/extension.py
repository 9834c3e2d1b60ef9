"""The compiled extension, where there is one, and which of its kernels runs."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from .arguments import one_of
from .errors import InputError

if TYPE_CHECKING:
    import gridwords._native as native

    AVAILABLE: bool
else:
    try:
        import gridwords._native as native
    except ImportError:
        native = None
    AVAILABLE = native is not None

__all__ = ["AVAILABLE", "MISSING", "kernel_name", "native", "require"]

MISSING = "gridwords was installed without a C++ compiler, so it has no native kernel"


def require(purpose: str) -> None:
    if not AVAILABLE:
        raise InputError(f"{purpose} needs the kernel, but {MISSING}. Install one, and reinstall")


def kernel_name() -> str:
    """The fastest kernel for this CPU, unless GRIDWORDS_KERNEL names another."""
    usable = native.kernels()
    name = os.environ.get("GRIDWORDS_KERNEL") or usable[-1]
    one_of(None, name, usable, "GRIDWORDS_KERNEL for this CPU called")
    return name
