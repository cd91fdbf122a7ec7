"""Errors meant for the eyes of whoever runs csx, and how they are worded.

CsxError
├── BadInput        the document is at fault
├── ProgramFailed   a program run by `external_process` is
└── UsageError      the command, the settings or the set of plugins is
"""

import os
import re
from collections.abc import Iterable

MAX_MESSAGE_LENGTH = 500
# The similarity from which a name is taken for a typing error rather than for something else.
NEAR_MISS = 0.8
# Control characters, line separators, bidirectional overrides and lone surrogates.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class CsxError(Exception):
    """An expected failure. Its message is one line and is shown without a traceback."""


class BadInput(CsxError):
    """The document itself is at fault, so trying it again unchanged cannot help."""


class ProgramFailed(CsxError):
    """An external program is missing, overran its deadline or ended with an error."""


class UsageError(CsxError):
    """The run cannot start as asked. The command line exits with status 2."""


def printable(text: str) -> str:
    """`text` with whatever could break a line or drive a terminal written as an escape."""
    return UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def path_text(path: str | os.PathLike[str]) -> str:
    """A path as valid Unicode: bytes that are not UTF-8 become escapes such as `\\xff`."""
    return os.fsencode(path).decode(errors="backslashreplace")


def one_line(text: str) -> str:
    line = printable(" ".join(text[: 2 * MAX_MESSAGE_LENGTH].split()))
    return line if len(line) <= MAX_MESSAGE_LENGTH else line[:MAX_MESSAGE_LENGTH] + "..."


def describe(error: BaseException) -> str:
    """The cause of `error` in one line."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, SystemExit):
        return one_line(f"called sys.exit({error.code!r})")
    kind = type(error).__name__
    try:
        message = one_line(str(error))
    except Exception:
        return kind
    if message and isinstance(error, CsxError):
        return message
    return f"{kind}: {message}" if message else kind


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    import difflib

    return next(iter(difflib.get_close_matches(name, known, n=1, cutoff=cutoff)), None)


def unknown(kind: str, name: str, known: Iterable[str]) -> UsageError:
    """The error for a name that does not exist, with the one that was probably meant."""
    names = sorted(set(known))
    guess = nearest(name, names)
    advice = f"Did you mean {guess!r}?" if guess else f"Known: {', '.join(names) or 'none'}."
    return UsageError(f"No {kind} is called {name!r}. {advice}")
