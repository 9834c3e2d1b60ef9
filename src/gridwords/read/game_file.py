"""A user's game file: TOML, with a version."""

from __future__ import annotations

import tomllib
from typing import Any

from ..base import limits
from ..base.errors import InputError
from ..base.text import read_text
from ..base.wording import quoted

VERSION = 4  # Each version only adds keys to the one before.


def read_game_file(path: str, keys: list[str]) -> dict[str, Any]:
    """The file's rules, without its version. `keys` are the keys that it may have."""
    text = read_text(path, limits.GAME_BYTES)
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    try:
        rules = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)
        hint = '. Use straight quotes (")' if set(text) & set("“”‘’") else ""
        raise InputError(f"{path} is not valid TOML: {cause}{hint}") from None

    if not rules:
        raise InputError(f"{path} has no rules in it")
    version = rules.pop("version", VERSION)
    if type(version) is not int or version < 1:
        cause = f"version must be a number from 1 to {VERSION}, not {quoted(version)}"
        raise InputError(f"{path}: {cause}")
    if version > VERSION:
        raise InputError(f"{path} is a version {version} game file, which needs a newer gridwords")
    for key in rules:
        if key not in keys:
            import difflib

            close = difflib.get_close_matches(key.lower(), [*keys, "version"], n=1)
            advice = f'Did you mean "{close[0]}"?' if close else f"The keys are {', '.join(keys)}"
            raise InputError(f"{path}: there is no key {quoted(key)}. {advice}")
    return rules
