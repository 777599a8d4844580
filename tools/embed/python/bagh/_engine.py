from __future__ import annotations

import os
import threading
import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from . import _native
from ._checks import option_value
from ._game import Game
from ._native import Move
from ._tables import Value

_USUAL_MILLISECONDS = 1000


@dataclass(frozen=True)
class Line:
    """A move with the play expected after it. All is seen from the side to move."""

    moves: list[Move]
    score: int | None
    """In hundredths of a goat, unless there is a `mate`."""
    mate: int | None
    """The winner's moves to the end of a forced game, negative for a loss."""
    value: Value | None
    """Where the tables settle it."""
    chances: tuple[float, float, float]
    """Of a win, a draw and a loss with perfect play."""


@dataclass(frozen=True)
class Report:
    """What a search has found."""

    lines: list[Line]
    """As many as the option `MultiPV` asks for, the best first."""
    depth: int
    nodes: int
    seconds: float

    @property
    def best_move(self) -> Move | None:
        """None in a finished game."""
        return next(iter(self.pv), None)

    @property
    def pv(self) -> list[Move]:
        """The moves of the best line."""
        return self.lines[0].moves

    @property
    def score(self) -> int | None:
        """Of the best line."""
        return self.lines[0].score

    @property
    def mate(self) -> int | None:
        """Of the best line."""
        return self.lines[0].mate

    @property
    def value(self) -> Value | None:
        """Of the best line."""
        return self.lines[0].value


class Engine:
    """Bagh's search. It plays by the rules of the game that it is given, and finds their tables as the program does.

    >>> engine = Engine(level=3, use_tables=False)
    >>> move = engine.search(Game(), depth=8).best_move

    Threads that share an engine take turns. Engines of their own search at once.
    """

    def __init__(self, options: Mapping[str, object] | None = None, /, **more: object) -> None:
        """Takes the protocol's options, such as `{"Hash": 64}`, or as keywords, such as `hash=64` and `multi_pv=3`."""
        self._core = _native.Engine()
        self._lock = threading.RLock()
        for name, value in {**(options or {}), **more}.items():
            self.set_option(name, value)

    @property
    def options(self) -> dict[str, str]:
        """Every option and its value, as the protocol writes them."""
        return {name: os.fsdecode(value) for name, value in self._core.options()}

    def set_option(self, name: str, value: object) -> None:
        """Changes nothing if it is refused."""
        with self._lock:
            self._core.set_option(name, option_value(value))

    def clear(self) -> None:
        """Forgets what was searched. With one thread and a `Seed`, a search to a depth or nodes is then repeatable."""
        self.set_option("Clear Hash", None)

    def search(self, game: Game, *, depth: int | None = None, nodes: int | None = None, movetime: int | None = None,
               mate: int | None = None, wtime: int | None = None, btime: int | None = None, winc: int | None = None,
               binc: int | None = None, movestogo: int | None = None, searchmoves: Iterable[Move | str] = (),
               infinite: bool = False, on_report: Callable[[Report], object] | None = None) -> Report:
        """Searches until the first of the limits, which are those of UCI's `go`, in milliseconds; `w` is the goats.

        With none it takes a second, or if `infinite`, goes on until `stop` or until it can go no deeper. `on_report`
        hears of each depth. Damaged tables give a warning, and the search goes on without them.
        """
        if not isinstance(game, Game):
            raise TypeError(f"a search takes a Game, such as Game(variant, fen), not {type(game).__name__}")
        limits = {"depth": depth, "nodes": nodes, "movetime": movetime, "mate": mate, "wtime": wtime, "btime": btime}
        if not infinite and all(limit is None for limit in limits.values()):
            limits["movetime"] = _USUAL_MILLISECONDS
        limits.update(winc=winc, binc=binc, movestogo=movestogo)
        words = [f"{name} {limit}" for name, limit in limits.items() if limit is not None]
        chosen = searchmoves.split() if isinstance(searchmoves, str) else searchmoves
        words += ["searchmoves", *(str(game.parse(str(move))) for move in chosen)]
        hear = on_report and (lambda fields: on_report(_report(fields)))
        with self._lock:
            fields, table_fault = self._core.search(game, " ".join(words), hear)
        if table_fault:
            warnings.warn(table_fault, stacklevel=2)
        return _report(fields)

    def stop(self) -> None:
        """Ends the search that is under way, which then returns what it has. Call it from any thread or `on_report`."""
        self._core.stop()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.options,)


def _report(fields: Any) -> Report:
    made = [Line(moves, score, mate, value and Value(*value), (win / 1000, draw / 1000, loss / 1000))
            for moves, score, mate, value, (win, draw, loss) in fields["lines"]]
    return Report(made, fields["depth"], fields["nodes"], fields["seconds"])
