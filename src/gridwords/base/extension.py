"""Loads the compiled extension, if it is installed, and chooses which of its kernels runs."""

from __future__ import annotations

import functools
import os
from typing import TYPE_CHECKING

from . import resources
from .arguments import one_of
from .errors import InputError

if TYPE_CHECKING:
    import gridwords._native as native

    AVAILABLE: bool
    _failure: ImportError
else:
    try:
        import gridwords._native as native
    except ImportError as error:
        native, _failure = None, error
    AVAILABLE = native is not None

__all__ = ["AVAILABLE", "kernel_name", "native", "plan_for", "require", "why_missing"]


def why_missing() -> str:
    if not isinstance(_failure, ModuleNotFoundError):
        return f"gridwords cannot load its native kernel ({_failure})"
    try:  # CMakeLists.txt writes this file if it knows in advance that it cannot build
        with open(os.path.join(resources.DATA, "no-kernel.txt"), encoding="utf-8") as file:
            reason = file.read()
    except FileNotFoundError:
        reason = "the build failed; with GRIDWORDS_REQUIRE_KERNEL=1 set, pip shows why"
    return f"gridwords was installed without its native kernel ({reason})"


def require(purpose: str) -> None:
    if not AVAILABLE:
        raise InputError(f"{purpose} needs the kernel, but {why_missing()}")


def kernel_name() -> str:
    """The fastest kernel for this CPU, unless GRIDWORDS_KERNEL names another."""
    usable = native.kernels()
    name = os.environ.get("GRIDWORDS_KERNEL") or usable[-1]
    one_of(None, name, usable, "GRIDWORDS_KERNEL for this CPU called")
    return name


def plan_for(threads: int) -> native.Plan:
    return _plan(os.environ.get("GRIDWORDS_KERNEL"), threads)


@functools.cache
def _plan(_named_kernel: str | None, threads: int) -> native.Plan:
    return native.Plan(kernel_name(), threads, native.Tuning())
