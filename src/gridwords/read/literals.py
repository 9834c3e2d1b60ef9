"""Lists as programs write them: JSON, Python, or C's braces."""

from __future__ import annotations

import re
from typing import Any

from ..base.errors import InputError
from ..base.wording import quoted

_DEEPEST = 4
# The groups are: an opening bracket, a closing one, "text", 'text', and text without quotes.
_TOKEN = (
    r"""(?:[\s,]|//.*|/\*(?s:.*?)\*/|# .*)*+"""  # What comes between them may be a comment.
    r"""(?:([\[{(])|([\]})])|"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|([^\s,"'\[\]{}()]+))"""
)
_TYPOGRAPHY = str.maketrans("“”„‘’\xa0", '"""\'\' ', "\u200b")


def parse_json(text: str) -> Any:
    import json

    try:
        return json.loads(text)
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None
    except ValueError as error:
        if str(error).startswith("Extra data"):
            raise InputError("there is more than one JSON value. Give one") from None
        raise InputError(f"the JSON is not valid: {error}") from None


def straightened(text: str) -> str:
    """Source code with plain quotes and spaces, in place of those of a word processor."""
    return text if text.isascii() else text.translate(_TYPOGRAPHY)


def parse_list(text: str, start: int) -> tuple[Any, int]:
    """The nested list of strings, or the one string, that opens at `start`, and where it ends."""
    stack: list[list[Any]] = [[]]
    token = re.compile(_TOKEN)
    while match := token.match(text, start):
        start = match.end()
        if match[1]:
            if len(stack) > _DEEPEST:
                raise InputError("the list is nested too deeply")
            stack.append([])
        elif match[2]:
            done = stack.pop()
            stack[-1].append(done)
        elif match[3] and "\\" in match[3]:
            stack[-1].append(parse_json(f'"{match[3]}"'))
        else:
            bare = "" if match[5] in (None, "null", "None") else match[5]
            stack[-1].append(match[3] or re.sub(r"\\(.)", r"\1", match[4] or "") or bare)
        if stack[0]:
            return stack[0][0], start
    if rest := text[start:].strip(" \n\t,"):
        raise InputError(f"the list has an unclosed quote at {quoted(rest, 20)}")
    raise InputError("the list is not closed: a bracket is missing")
