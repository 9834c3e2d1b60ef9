"""What words mean. Nothing is read until a definition is asked for."""

import contextlib
import functools
import os
from typing import NamedTuple

from ..base import limits
from ..base.errors import InputError
from ..base.files import read_bytes
from ..base.wording import printable
from ..model.language import language_for
from .compiled_file import is_compiled

_LONGEST = 300  # characters in a definition


class Glossary(NamedTuple):
    """Looks up definitions in a list's own files, and then in WordNet if the list is English."""

    files: tuple[str, ...] = ()
    encoding: str | None = None
    language: str | None = None
    sample: tuple[str, ...] = ()  # a few of its words, to guess whether the list is English

    def define(self, word: str) -> str | None:
        from .wordnet import definition_of

        key = language_for(self.language).key(word)
        for file in self.files:
            if meaning := _meanings_in(file, self.encoding, self.language).get(key):
                line = printable(" ".join(meaning.split()))
                return line if len(line) <= _LONGEST else f"{line[: _LONGEST - 3]}..."
        if self.language is None:
            known = sum(bool(definition_of(other.lower())) for other in self.sample)
            return definition_of(key) if 3 * known >= len(self.sample) else None
        return definition_of(key) if self.language == "en" else None


@functools.lru_cache(maxsize=8)
def _meanings_in(file: str, encoding: str | None, language: str | None) -> dict[str, str]:
    """A file's definitions, by key. Empty if the file has gone since its words were read."""
    from ..read.hunspell import affix_file
    from ..read.lists import Use
    from ..read.word_list import encodings_for, read_dictionary

    rules = language_for(language)
    with contextlib.suppress(InputError):
        is_listed = os.path.isfile(file) and not affix_file(file)
        if is_listed and not is_compiled(data := read_bytes(file, limits.LIST_BYTES)):
            use = Use(has_phrases=False, wants_definitions=True)
            clues = read_dictionary(data, file, encodings_for(encoding, rules), rules, use).clues
            return dict(zip(rules.keys_of(list(clues)), clues.values(), strict=True))
    return {}
