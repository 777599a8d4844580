from __future__ import annotations

import secrets
from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._checks import whole
from ._game import Game
from ._rules import PLANES, RuleOptions, Rules, Symmetry, Variant
from ._tables import Labels, Tables

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Batch:
    """Many games under the same rules, which each take one action in a step. A game that ends starts again at once.

    >>> batch = Batch("baghchal", size=4096, seed=1)
    >>> batch.step(batch.random_actions())

    Each array has a row for each game. A step makes new arrays, so the old ones may be kept or changed. An action is a
    move, or one jump of a chain; `rules.actions` has their names.
    """

    rules: Rules
    observations: NDArray[np.int8]
    """By game, by plane and by point. `PLANES` and `rules.points` name the last two."""
    masks: NDArray[np.bool_]
    """By game and by action: whether it is legal."""
    sides: NDArray[np.int8]
    """Who acts next: 0 for the goats and 1 for the tigers. It stays 1 through a chain."""
    rewards: NDArray[np.float32]
    """For the side that has just acted: 1 if that won the game, and else 0. Nobody loses by their own action."""
    done: NDArray[np.bool_]
    """Whether the step ended the game. The row's observation, mask and side are then those of the next."""
    truncated: NDArray[np.bool_]
    """Whether it was `max_plies` that ended it."""

    def __init__(self, variant: Variant = "baghchal", size: int = 1024, seed: int | None = None, *,
                 max_plies: int = 0, starts: Iterable[Game | str] | Game = (), **rules: Unpack[RuleOptions]) -> None:
        """`seed` fixes `random_actions`. Unless `max_plies` is 0, a game is cut off that long after its start.

        `starts` are games or FENs, which are dealt to the rows in turn; each row always goes back to its own.
        """
        self.rules = Rules(variant, **rules)
        self._size = whole("size", size, 1, 1 << 24)
        self._max_plies = whole("max_plies", max_plies, 0, 1 << 31)
        self._starts = [start.copy() if isinstance(start, Game) else Game(self.rules, start)
                        for start in ([starts] if isinstance(starts, (Game, str)) else starts)]
        for number, start in enumerate(self._starts):
            if start.rules != self.rules:
                raise ValueError(f"start {number} has {start.rules}, and the batch {self.rules}")
        self._own_tables: Tables | None = None
        self._seed = secrets.randbits(63)
        self.reset(seed)

    def reset(self, seed: int | None = None) -> None:
        """Starts every game again. With no `seed`, the random actions are new ones, which follow from the last seed."""
        self._seed = self._seed + (1 << 40) if seed is None else whole("seed", seed, 0, (1 << 64) - 1)
        starts = self._starts or [Game(self.rules)]
        self._core = _native.Batch(starts, self._size, self._max_plies, self._seed % (1 << 64))
        self._fill(None)

    def step(self, actions: ArrayLike) -> None:
        """Takes an action in every game. If any is illegal, `ValueError` names its row, and no game changes."""
        chosen = np.asarray(actions)
        if chosen.shape != (self._size,):
            raise ValueError(f"the actions must have the shape ({self._size},), not {chosen.shape}")
        if chosen.dtype.kind not in "iu":
            raise ValueError(f"the actions must be whole numbers, not {chosen.dtype}")
        self._fill(chosen.astype(np.int64))  # a copy, which no other thread can change

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, with none likelier than another."""
        chosen = np.empty(self._size, np.int64)
        self._core.choose_at_random(chosen)
        return chosen

    def game(self, row: int) -> Game:
        """A copy of one game, without any chain that is under way."""
        return Game._around(self._core.game(range(self._size)[row]))

    @property
    def symmetries(self) -> list[Symmetry]:
        """Those of the board, the identity first."""
        return self.rules.symmetries

    def labels(self, tables: Tables | None = None, *, threads: int | None = 1) -> Labels:
        """The exact value of each observation and of each action, by default from the tables of `bagh solve`."""
        if tables is None:
            tables = self._own_tables = self._own_tables or Tables(self.rules)
        tables._core.check(self.rules._core)
        return tables.labels(self.observations, threads=threads)

    def _fill(self, chosen: NDArray[np.int64] | None) -> None:
        size, rules = self._size, self.rules._core
        arrays = (np.empty((size, len(PLANES), rules.point_count), np.int8),
                  np.empty((size, rules.action_count), np.bool_), np.empty(size, np.int8), np.empty(size, np.float32),
                  np.empty(size, np.bool_), np.empty(size, np.bool_))
        output = _native.BatchArrays(*arrays)
        try:
            if chosen is None:
                self._core.show(output)
            else:
                self._core.step(chosen, output)
        finally:
            # Ctrl-C may come just after the games have moved on, and the arrays must follow them.
            if output.filled:
                self.observations, self.masks, self.sides, self.rewards, self.done, self.truncated = arrays

    def __len__(self) -> int:
        return self._size

    def __repr__(self) -> str:
        return f"<Batch of {self._size} games of {self.rules.variant}>"
