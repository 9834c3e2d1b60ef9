"""The fixed words that are printed on a sheet. Each language's file has them under [captions]."""

from __future__ import annotations

import functools
import re
from collections.abc import Mapping

from ..base import resources
from ..model.language import Language


@functools.cache
def captions_in(language: Language) -> Mapping[str, str]:
    """With no language, they are the English ones."""
    code = language.code if language.name and language.code else "en"
    return dict(resources.read_toml("languages", code)["captions"])


def caption(language: Language, name: str, **counts: int) -> str:
    """A caption with its counts filled in. Only English has plurals that depend on those."""
    if language.name not in ("", "English"):
        return captions_in(language)[name].format(**counts)
    text = captions_in(language)[name].format(
        **{key: f"{count:,}" for key, count in counts.items()}
    )
    return re.sub(r"(?<![\d,])(1 (?:word|point|puzzle|letter))s", r"\1", text)
