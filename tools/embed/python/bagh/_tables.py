from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._checks import StrPath, readable, whole
from ._game import Game
from ._native import Move
from ._rules import PLANES, RuleOptions, Rules, Variant

if TYPE_CHECKING:
    from typing_extensions import Unpack

ILLEGAL: int = _native.illegal_label
"""The label of an illegal action. It is below that of a loss."""


class Value(NamedTuple):
    """What perfect play gives the side to move. `str(value)` is such as "draw" or "win:7"."""

    verdict: str
    """One of "win", "draw" and "loss"."""
    plies: int | None
    """To the end of a won or lost game, where the tables know that."""

    @property
    def label(self) -> int:
        """1, 0 or -1."""
        return ("loss", "draw", "win").index(self.verdict) - 1

    def __str__(self) -> str:
        return self.verdict if self.plies is None else f"{self.verdict}:{self.plies}"


class Labels(NamedTuple):
    """Exact values for the side to move: 1 for a win, 0 for a draw and -1 for a loss."""

    values: NDArray[np.int8]
    """Of each position."""
    actions: NDArray[np.int8]
    """Of each action in each position, or `ILLEGAL`. A jump is worth the best of the chains that go on from it."""


class Tables:
    """The exact value of every position of one game. They are the files of `bagh solve`.

    A value is that of the position with no history and no quiet limit. Under `repetition="forbid"` that is not exact,
    so such a `Game` is refused. Any number of threads may ask at once.
    """

    rules: Rules

    def __init__(self, variant: Variant = "baghchal", folder: StrPath | None = None,
                 **rules: Unpack[RuleOptions]) -> None:
        """Opens those in `folder`, by default where the `bagh` program keeps them."""
        self.rules = Rules(variant, **rules)
        self._core = _native.Tables(self.rules._core, _folder(folder))

    @classmethod
    def solve(cls, variant: Variant = "baghchal", folder: StrPath | None = None, *, threads: int | None = None,
              force: bool = False, on_progress: Callable[[float], object] | None = None,
              **rules: Unpack[RuleOptions]) -> Tables:
        """Builds the tables, unless sound ones are there and `force` is false, and opens them.

        It uses every core by default, and tells `on_progress` the share that is done. Ctrl-C leaves behind only the
        finished layers of a game that is solved by layers, from which the next call goes on.
        """
        chosen = Rules(variant, **rules)
        _native.solve(chosen._core, _folder(folder), _threads(threads), force, on_progress)
        return cls(chosen, folder)

    @property
    def path(self) -> Path:
        """Of the file."""
        return self._core.path

    def value(self, position: Game | str) -> Value:
        """Of a game as it stands, or of a FEN."""
        return Value(*self._core.value(self._game_at(position)))

    def move_values(self, position: Game | str) -> dict[Move, Value]:
        """Of each legal move, for the side that makes it. A move's name will do as a key."""
        return {move: Value(*value) for move, value in self._core.move_values(self._game_at(position))}

    def values(self, positions: Iterable[Game | str] | NDArray[Any], *, threads: int | None = 1) -> NDArray[np.int8]:
        """1, 0 or -1 for each of some games or FENs, or of an array of observations. `threads=None` uses every core."""
        if isinstance(positions, np.ndarray) and positions.dtype.kind not in "UOT":
            observations = self._observations(positions)
            values: NDArray[np.int8] = np.empty(observations.shape[:-2], np.int8)
            self._core.label_observations(observations, values, None, _threads(threads))
            return values
        if isinstance(positions, (str, Game)):
            raise TypeError("values takes many positions, and value takes one")
        listed = list(positions)
        values = np.empty(len(listed), np.int8)
        fens = [readable("a FEN", each) if isinstance(each, str) else self._game_at(each).fen() for each in listed]
        self._core.label_fens(fens, values, _threads(threads))
        values[[row for row, each in enumerate(listed) if isinstance(each, Game) and _is_drawn(each)]] = 0
        return values

    def labels(self, observations: ArrayLike, *, threads: int | None = 1) -> Labels:
        """The values of one observation or an array of them, and of all their actions."""
        seen = self._observations(observations)
        shape = seen.shape[:-2]
        labels = Labels(np.empty(shape, np.int8), np.empty((*shape, self.rules._core.action_count), np.int8))
        self._core.label_observations(seen, labels.values, labels.actions, _threads(threads))
        return labels

    def _game_at(self, position: Game | str) -> _native.Game:
        if isinstance(position, str):
            return self._core.game_at(readable("a FEN", position))
        if not isinstance(position, Game):
            raise TypeError(f"a position is a Game or a FEN, not {type(position).__name__}")
        self._core.check(_native.rules_of(position))
        return position

    def _observations(self, observations: ArrayLike) -> NDArray[np.int8]:
        given, shape = np.asarray(observations), (len(PLANES), self.rules._core.point_count)
        if given.shape[-2:] != shape:
            raise ValueError(f"an observation of {self.rules.variant} has the shape {shape}, not {given.shape[-2:]}")
        if not np.array_equal(cells := given.astype(np.int8, order="C"), given):
            raise ValueError("an observation holds only small whole numbers")
        return cells

    def __repr__(self) -> str:
        return f"<Tables of {self.rules.variant}: {self.path}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.rules, self.path.parent)


def _is_drawn(game: Game) -> bool:
    return game.result == "draw" and not game.legal_moves


def _folder(folder: StrPath | None) -> Path:
    return (_native.data_folder() if folder is None else Path(folder).expanduser()).absolute()


def _threads(threads: int | None) -> int:
    return _native.processor_count() if threads is None else whole("threads", threads, 1, 256)
