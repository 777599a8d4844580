from __future__ import annotations

import copy
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._checks import StrPath, readable, whole
from ._native import Move
from ._rules import PLANES, RuleOptions, Rules, Variant, core_of, game_of_record

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack


class Game(_native.Game):
    """A position with the moves that led to it: the referee.

    >>> game = Game("baghchal", repetition="forbid")
    >>> game.push("c3")
    >>> game.push(game.legal_moves[0])
    >>> game.fen(), game.result
    ('1T2T/5/2G2/5/T3T g 19 0', None)

    Copies and pickles keep the rules and the history. Games are equal if their rules, starts, moves and results are.
    """

    tags: dict[str, str]
    """Those of its record, such as "White" for the goats' player and "Black" for the tigers'."""

    def __init__(self, variant: Variant = "baghchal", fen: str | None = None, moves: Iterable[Move | str] = (),
                 **rules: Unpack[RuleOptions]) -> None:
        """Plays `moves` from the variant's start, or from `fen`. Both may be in other programs' notations."""
        _native.Game.__init__(self, core_of(variant, rules), None if fen is None else readable("fen", fen))
        self.tags = {}
        for move in moves.split() if isinstance(moves, str) else moves:
            self.push(move)

    @classmethod
    def _around(cls, core: _native.Game) -> Self:
        game = cls.__new__(cls)
        _native.Game.__init__(game, core)
        game.tags = dict(_native.tags_of(core))
        return game

    @classmethod
    def from_record(cls, text: str | bytes, variant: Variant = "baghchal", *, notation: str = "auto",
                    **rules: Unpack[RuleOptions]) -> Self:
        """The one game of a text, as `parse_games` reads it."""
        games = list(parse_games(text, variant, notation=notation, **rules))
        if len(games) != 1:
            raise ValueError(f"the text holds {len(games)} games, not one")
        return cls._around(games[0])

    def record(self) -> str:
        """The game as PGN, with its `tags`, and any comments and side lines that it was read with.

        Tags that said how it ended when it was read are left out once it has changed.
        """
        return _native.write_record(self, [(readable("a tag's name", name), readable(name, str(value)))
                                           for name, value in self.tags.items()])

    @property
    def rules(self) -> Rules:
        """They also name the points and the actions."""
        return Rules._around(_native.rules_of(self))

    def copy(self) -> Self:
        """A game that goes its own way from here. It takes time by the length of the history, unlike `pop`."""
        game = self._around(self)
        game.__dict__.update(self.__dict__, tags=dict(self.tags))
        return game

    def observe(self, actions: Sequence[int] = ()) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
        """The observation and the mask, as in a row of a `Batch`. `actions` are the jumps so far of a chain."""
        rules = _native.rules_of(self)
        observation, mask = np.empty((len(PLANES), rules.point_count), np.int8), np.empty(rules.action_count, np.bool_)
        _native.show_turn(self, actions, observation, mask)
        return observation, mask

    def choose(self, policy: Callable[[NDArray[np.int8], NDArray[np.bool_]], SupportsIndex]) -> Move:
        """The move of an agent: calls `policy(observation, mask)` for an action until those make a whole move."""
        if not self.legal_moves:
            raise ValueError(f"the game is over ({self.reason})")
        actions: list[int] = []
        while (move := self.move_of(actions)) is None:
            actions.append(policy(*self.observe(actions)).__index__())
        return move

    def svg(self, *, width: int = 560, labels: bool = True, caption: bool = True, title: str = "",
            arrows: Iterable[Move | str] = ()) -> str:
        """The picture of `bagh diagram`, with an arrow for each of some legal moves."""
        return _native.draw_svg(self, whole("width", width, 16, 10000), labels, caption, readable("title", title),
                                [readable("an arrow", str(arrow)) for arrow in arrows])

    def _repr_svg_(self) -> str:
        return self.svg(width=400)

    def __repr__(self) -> str:
        return f"<Game of {self.rules.variant} after {self.plies} plies: {self.fen()}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._essence() == other._essence()

    def _essence(self) -> tuple[object, ...]:
        return self.rules, self.start, self.moves, self.result

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        game = memo[id(self)] = self._around(self)
        game.__dict__.update(copy.deepcopy(self.__dict__, memo))
        return game

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle_game, (type(self), _native.write_record(self, [])), self.__dict__


def _unpickle_game(kind: type[Game], record: str) -> Game:
    return kind._around(game_of_record(record))


def parse_games(text: str | bytes, variant: Variant = "baghchal", *, notation: str = "auto", skip_bad: bool = False,
                **rules: Unpack[RuleOptions]) -> Iterator[Game]:
    """The games of a text, in any form that `bagh review` reads: PGN, CSV or lists of moves.

    `variant` and the rules are for games that state none. A bad game raises `ValueError`, or with `skip_bad` a warning.
    """
    data = text.encode(errors="surrogateescape") if isinstance(text, str) else text
    return _games_of(_native.GameReader(core_of(variant, rules), data, notation), skip_bad)


def read_games(path: StrPath, variant: Variant = "baghchal", *, notation: str = "auto", skip_bad: bool = False,
               **rules: Unpack[RuleOptions]) -> Iterator[Game]:
    """The games of a file, as `parse_games` reads them."""
    return parse_games(Path(path).read_bytes(), variant, notation=notation, skip_bad=skip_bad, **rules)


def _games_of(reader: _native.GameReader, skip_bad: bool) -> Iterator[Game]:
    while True:
        try:
            core = reader.next()
        except ValueError as refusal:
            if not skip_bad:
                raise
            warnings.warn(str(refusal), stacklevel=2)
            continue
        if core is None:
            return
        for caveat in reader.caveats:
            warnings.warn(caveat, stacklevel=2)
        yield Game._around(core)
