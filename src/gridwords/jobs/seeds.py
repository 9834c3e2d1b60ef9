"""Seeds. Each piece of work has its own, so the result does not depend on who does which."""

from __future__ import annotations

import hashlib
import secrets

from ..base.arguments import whole_number


def resolve_seed(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else whole_number("seed", seed, 0, 2**64 - 1)


def derive_seed(seed: int, number: int) -> int:
    digest = hashlib.blake2b(f"{seed} {number}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, "little")
