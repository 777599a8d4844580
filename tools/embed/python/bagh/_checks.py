"""How arguments are checked, and handed to the engine."""

from __future__ import annotations

import operator
import os

StrPath = str | os.PathLike[str]


def whole(name: str, value: int, least: int, most: int) -> int:
    """Takes NumPy's integers too."""
    if not least <= (number := operator.index(value)) <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def readable(name: str, text: str) -> str:
    """Spells out what UTF-8 cannot hold, so that the engine gets to say what is wrong with it."""
    if not isinstance(text, str):
        raise TypeError(f"{name} must be a str, not {type(text).__name__}")
    return text.encode(errors="backslashreplace").decode()


def option_value(value: object) -> bytes:
    """As the protocol would write it."""
    return os.fsencode(value if isinstance(value, os.PathLike) else "" if value is None else str(value))
