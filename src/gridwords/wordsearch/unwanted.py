"""The words that a word search must not spell by chance."""

from __future__ import annotations

import enum
from typing import NamedTuple, cast

from ..base import resources
from ..game import Game
from ..lexicon import Lexicon, excluded_from, kept_with, table_of
from ..lexicon.building import table_for
from ..lexicon.offensive import OFFENSIVE, by_key, rated_words, ratings_in
from ..model.language import Language, language_for
from ..solving.searcher import Searcher

_ALL_LANGUAGES = resources.names("languages")
_LONGEST_BY_CHANCE = 7  # letters
# With more words of three letters than this, no filler could avoid them.
_MOST_SHORT_EXCLUDED = 200


class Harm(enum.IntEnum):
    SLIGHT = 1  # It is at times rude in some other language, so only the filler avoids it.
    FOREIGN = 2  # It is offensive in some other language.
    OWN = 3  # It is rated in the puzzle's language, or the user has excluded it.


class Watcher(NamedTuple):
    searcher: Searcher
    harms: dict[str, Harm]  # by key


def watchers_for(lexicon: Lexicon, game: Game) -> list[Watcher]:
    kept, key = kept_with(lexicon), (Watcher, game.qu)
    if key not in kept:
        language = table_of(lexicon).language
        excluded = [key for key in language.keys_of(excluded_from(lexicon)) if len(key) > 2]
        if sum(len(key) == 3 for key in excluded) > _MOST_SHORT_EXCLUDED:
            excluded = [key for key in excluded if len(key) > 3]
        own = dict.fromkeys([*ratings_in(language), *excluded], Harm.OWN)
        # Any pupil may know English. With no language named, the words may be in any. English
        # rules drop every accent, but German has its own, by which ß is ss.
        others = {"en": ["en"]} if language.name else {"en": _ALL_LANGUAGES, "de": ["de"]}
        foreign = [_foreign(codes, language_for(rules), game) for rules, codes in others.items()]
        kept[key] = [_watcher(own, language, game), *foreign]
    return cast(list[Watcher], kept[key])


def _foreign(codes: list[str], rules: Language, game: Game) -> Watcher:
    harms = dict[str, Harm]()
    for code in codes:
        rated = {w: n for w, n in rated_words(code).items() if 2 < len(w) <= _LONGEST_BY_CHANCE}
        for key, rating in by_key(rated, rules).items():
            if rating == OFFENSIVE:
                harms[key] = Harm.FOREIGN
            else:
                harms.setdefault(key, Harm.SLIGHT)
    return _watcher(harms, rules, game)


def _watcher(harms: dict[str, Harm], language: Language, game: Game) -> Watcher:
    rules = Game(moves="line", qu=game.qu)
    return Watcher(Searcher(table_for(list(harms), language), rules, "native", 1), harms)
