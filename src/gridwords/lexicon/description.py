"""How a result says which word list gave it, so that the same list can be found again.

A description is a dict that holds only what applies:

- `name`, for the bundled list or for the system's list of a language;
- `count` and `digest`, in place of a name, for any list that the user's files or words went into;
- `language`, `level`, `clean`, `proper_nouns` and `required`, as `Lexicon.load` takes them.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..base.wording import counted

Description = Mapping[str, Any]

# Each option that narrows a list, with the value at which it changes nothing.
NEUTRAL = {"language": None, "level": "all", "clean": False, "proper_nouns": True, "required": None}


def without_neutral(options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value != NEUTRAL.get(name)}


def in_words(description: Description) -> str:
    """Such as "the english list, level common"."""
    if "digest" in description:
        count, digest = counted(description.get("count", 0), "word"), description["digest"]
        kind = f"a list of {count} with the digest {digest}"
    else:
        kind = f"the {description.get('name', 'bundled')} list"
    options = ((name, description[name]) for name in NEUTRAL if name in description)
    named = (name if value is True else f"{name} {value}".lower() for name, value in options)
    return ", ".join([kind, *named]).replace("proper_nouns false", "no proper nouns")
