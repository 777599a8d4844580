from __future__ import annotations

import functools
import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar, Union

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._checks import StrPath, option_value

if TYPE_CHECKING:
    from typing_extensions import Unpack

Cell = TypeVar("Cell", bound=np.generic)

Variant = Union[StrPath, "Rules"]
"""A variant's name, the path of an .ini file that defines just one, or whole `Rules`."""

PLANES: tuple[str, ...] = tuple(_native.planes())
"""The names of the rows of an observation."""


class RuleOptions(TypedDict, total=False):
    """The keywords that change a variant's rules. They are the flags of the `bagh` program."""

    variants: StrPath | None
    """An INI file that defines more variants."""
    goats: int
    captures: int
    """The captures that win."""
    repetition: str
    """One of "draw", "forbid" and "off"."""
    quiet_limit: int
    """The plies with no placement or capture that draw, or 0 for no limit."""


# The protocol's options, in an order in which they can be set.
OPTION_NAMES = {"variants": "VariantPath", "variant": "UCI_Variant", "goats": "Goats", "captures": "Captures",
                "repetition": "Repetition", "quiet_limit": "QuietLimit"}


@dataclass(frozen=True, eq=False)
class Symmetry:
    """A flip or a turn of the board, which changes no position's value."""

    points: NDArray[np.intp]
    """Where each point goes."""
    actions: NDArray[np.intp]
    """What each action becomes."""

    def of_observations(self, observations: NDArray[Cell]) -> NDArray[Cell]:
        """The image of any array whose last axis goes by point."""
        return observations[..., np.argsort(self.points)]

    def of_masks(self, masks: NDArray[Cell]) -> NDArray[Cell]:
        """The image of any array whose last axis goes by action, such as masks, labels or a policy."""
        return masks[..., np.argsort(self.actions)]


class Rules:
    """A variant and its house rules, which never change. They can stand wherever a variant's name can."""

    __slots__ = ("_core",)

    def __init__(self, variant: Variant = "baghchal", **options: Unpack[RuleOptions]) -> None:
        self._core = core_of(variant, options)

    @classmethod
    def _around(cls, core: _native.Rules) -> Rules:
        rules = cls.__new__(cls)
        rules._core = core
        return rules

    @property
    def variant(self) -> str:
        """Its name."""
        return self._core.variant

    @property
    def tigers(self) -> int:
        """How many there are."""
        return self._core.tigers

    @property
    def goats(self) -> int:
        """How many there are at the start, on the board and in hand."""
        return self._core.goats

    @property
    def captures(self) -> int:
        """The captures that win."""
        return self._core.captures

    @property
    def chains(self) -> bool:
        """Whether a tiger may jump again after a jump."""
        return self._core.chains

    @property
    def repetition(self) -> str:
        """What a repeated board means: "draw", "forbid" or "off"."""
        return self._core.repetition

    @property
    def quiet_limit(self) -> int:
        """The plies with no placement or capture that draw, or 0 for no limit."""
        return self._core.quiet_limit

    @property
    def points(self) -> list[str]:
        """Their names, in the order of a FEN and of an observation's columns."""
        return self._core.points

    @property
    def actions(self) -> list[str]:
        """Their names, by number.

        First comes a placement on each point. Then come the slides and jumps of the board, by the number of the point
        that they leave, and then by that of the point that they reach. A game with chains has "stop" last.
        """
        return self._core.actions

    @property
    def symmetries(self) -> list[Symmetry]:
        """Those of the board, the identity first."""
        return [Symmetry(np.array(points, np.intp), np.array(actions, np.intp))
                for points, actions in self._core.symmetries()]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._core.key == other._core.key

    def __hash__(self) -> int:
        return hash(self._core.key)

    def __repr__(self) -> str:
        return (f"Rules({self.variant!r}, goats={self.goats}, captures={self.captures}, "
                f"repetition={self.repetition!r}, quiet_limit={self.quiet_limit})")

    def __reduce__(self) -> tuple[Any, ...]:
        return _rules_of_record, (_native.write_record(_native.Game(self._core, None), []),)


def variants(file: StrPath | None = None) -> list[str]:
    """The names of the built-in games, and then of those in a variants file."""
    return _native.Rules([(OPTION_NAMES["variants"], option_value(file))]).variants()


def core_of(variant: Variant, options: RuleOptions) -> _native.Rules:
    if isinstance(variant, Rules):
        if options:
            raise TypeError(f"Rules are whole already, and take no {', '.join(options)}")
        return variant._core
    if isinstance(variant, os.PathLike) or str(variant).lower().endswith(".ini"):
        if options.get("variants"):
            raise TypeError("give a variants file, or else a name with variants=")
        options, variant = {**options, "variants": variant}, _only_variant(variant)
    # A file may change, so it is read each time.
    return (_choose if options.get("variants") else _choose_once)(variant, **options)


def _only_variant(file: StrPath) -> str:
    own = variants(file)[len(variants()):]
    if len(own) != 1:
        raise ValueError(f"{os.fspath(file)!r} adds {', '.join(own) or 'no variant'}; give a name, and the file as "
                         "variants=")
    return own[0]


def game_of_record(record: str) -> _native.Game:
    """For pickles. A record defines any board that is not built in, so it opens anywhere."""
    game = _native.GameReader(_choose_once("baghchal"), record.encode(), "bagh").next()
    if game is None:
        raise ValueError("the pickle holds no game")
    return game


def _rules_of_record(record: str) -> Rules:
    return Rules._around(_native.rules_of(game_of_record(record)))


def _choose(variant: str, /, **options: Any) -> _native.Rules:
    for name in options.keys() - OPTION_NAMES.keys():
        raise TypeError(f"there is no rule {name!r}; there are {', '.join(RuleOptions.__annotations__)}")
    options["variant"] = variant
    return _native.Rules([(name, option_value(options[key])) for key, name in OPTION_NAMES.items() if key in options])


_choose_once: Callable[..., _native.Rules] = functools.lru_cache(typed=True)(_choose)
