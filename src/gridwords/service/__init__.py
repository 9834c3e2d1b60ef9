"""Answers the page's requests: fields in, JSON out.

It needs no web framework, thread or socket, so it can stand behind a server or run in a browser.
"""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator

from ..base.deadline import Deadline
from ..base.errors import InputError, SearchTimeout
from ..write.json_fields import Fields, as_json
from . import answers, fields, play, tally, worksheet
from .answers import Noted
from .catalogue import Catalogue
from .fields import Kinds
from .refusals import Allowance, Refusal, wording

_FIRST_TRY_SECONDS = 0.1
_QUICK_BYTES = 64 << 10
_PICTURE_SECONDS = 20  # reading stops after this long, so that it does not hold a worker

# For each kind of request, the fields that it takes and the function that answers it.
REQUESTS: dict[str, tuple[Kinds, Callable[[Catalogue, Fields, Allowance], str | Noted]]] = {
    "solve": (fields.SOLVE, answers.solve),
    "check": (fields.CHECK, answers.check),
    "explain": (fields.EXPLAIN, answers.explain),
    "tally": (fields.TALLY, tally.tally),
    "deal": (fields.DEAL, play.deal),
    "guess": (fields.GUESS, play.guess),
    "strands": (fields.STRANDS, answers.strands),
    "generate": (fields.GENERATE, answers.generate),
    "read": (fields.READ, answers.read),
    "sheets": (fields.SHEETS, worksheet.as_field),
    "worksheet": (fields.WORKSHEET, worksheet.as_page),
}


class Service:
    """`timeout` is the most seconds that one search may take.

    A request that cannot be answered raises Refusal. With `for_page`, notes name the page's
    controls in place of the API's fields.
    """

    def __init__(self, catalogue: Catalogue, timeout: float) -> None:
        self.catalogue, self._most_seconds = catalogue, Deadline(timeout).seconds

    def answer(
        self, name: str, given: bytes | Fields, for_page: bool = False, is_last_try: bool = True
    ) -> str:
        """The JSON that answers one of REQUESTS, or for a worksheet its HTML.

        Unless `is_last_try`, the request gets only a moment, and may raise NeedsLonger.
        """
        kinds, work = REQUESTS[name]
        with _refusing(kinds):
            request = fields.checked(given, kinds)
            seconds = min(Deadline(request.get("timeout")).seconds, self._most_seconds)
            seconds = seconds if is_last_try else min(seconds, _FIRST_TRY_SECONDS)
            allowance = Allowance(seconds, is_last_try)
            # A long text is slow to read, and required words mean compiling the list again.
            is_long = isinstance(given, bytes) and len(given) > _QUICK_BYTES
            if is_long or isinstance(request.get("required"), list):
                allowance.ask_for_longer()
            answer = work(self.catalogue, request, allowance)
        return answer if isinstance(answer, str) else _with_notes(answer, for_page)

    def read_picture(self, data: bytes, given: Fields, for_page: bool = False) -> str:
        with _refusing(fields.PICTURE):
            request = fields.checked(given, fields.PICTURE)
            game = self.catalogue.options(request).game_for()
            others = self.catalogue.games if request.get("any_game") else []
            try:
                answer = answers.picture(data, game, Deadline(_PICTURE_SECONDS), others)
            except SearchTimeout as error:
                raise Refusal(422, error) from None
        return _with_notes(answer, for_page)


def _with_notes(answer: Noted, for_page: bool) -> str:
    notes = as_json([wording(note, for_page) for note in answer.notes]).rstrip()
    return f'{answer.json.rstrip().removesuffix("}")}, "notes": {notes}}}\n'


@contextlib.contextmanager
def _refusing(kinds: Kinds) -> Iterator[None]:
    """Turns an InputError into a Refusal, which blames one of these fields if it can."""
    try:
        yield
    except InputError as error:
        field = error.argument if error.argument in kinds else None
        raise Refusal(400, error, field, error.cell) from None
