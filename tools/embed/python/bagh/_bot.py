from __future__ import annotations

import contextlib
import random
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ._game import Game
from ._native import Move
from ._rules import OPTION_NAMES, Rules, variants

Chooser = Callable[[Game, float], Move | str]


def run_bot(choose_move: Chooser, name: str | None = None) -> None:
    """Speaks UCI on standard input and output, for `bagh match` and `bagh exam`.

    It calls `choose_move(game, seconds)` for each move, with a copy of the game and a safe share of the time. What that
    prints goes to standard error, and so to the `--log`. A match seeds the `random` module before each game.
    """
    bot, out = _Bot(choose_move, name or Path(sys.argv[0]).stem), sys.stdout
    with contextlib.redirect_stdout(sys.stderr):
        for line in sys.stdin:
            command, _, rest = line.strip().partition(" ")
            if command == "quit":
                break
            for answer in bot.obey(command, rest):
                print(answer, file=out, flush=True)


class _Bot:
    def __init__(self, choose_move: Chooser, name: str) -> None:
        self.choose_move = choose_move
        self.name = name
        self.options: dict[str, Any] = {}
        self.rules = Rules()
        self.game: Game | None = Game(self.rules)

    def obey(self, command: str, rest: str) -> Iterator[str]:
        if command == "uci":
            yield from self.greeting()
        elif command == "isready":
            yield "readyok"
        elif command == "go":
            game = self.game
            move = game and game.legal_moves and self.choose_move(game.copy(), _seconds(rest.split(), game.side))
            yield f"bestmove {move or '(none)'}"
        elif command in ("setoption", "position"):
            try:
                (self.set_option if command == "setoption" else self.set_position)(rest)
            except ValueError as refusal:
                yield f"info string error: {refusal}"

    def greeting(self) -> Iterator[str]:
        yield f"id name {self.name}"
        yield "option name VariantPath type string default <empty>"
        yield f"option name UCI_Variant type combo default baghchal var {' var '.join(variants())}"
        yield "option name Repetition type combo default draw var draw var forbid var off"
        for name, most in ("Goats", 64), ("Captures", 64), ("QuietLimit", 10000), ("Seed", 2**31 - 1):
            yield f"option name {name} type spin default 0 min 0 max {most}"
        yield "uciok"

    def set_option(self, text: str) -> None:
        name, _, value = (part.strip() for part in text.partition("name ")[2].partition(" value"))
        keywords = {option.lower(): keyword for keyword, option in OPTION_NAMES.items()}
        if name.lower() == "seed":
            random.seed(value if value != "0" else None)
        elif name.lower() in keywords:
            options = {**self.options, keywords[name.lower()]: value}
            self.rules, self.options = Rules(**options), options
            self.game = Game(self.rules)
        else:
            raise ValueError(f"unknown option {name!r}")

    def set_position(self, text: str) -> None:
        self.game = None
        self.game = Game(self.rules, text)


def _seconds(go: list[str], side: str) -> float:
    """A safe share of the time that a `go` allows, or a second if it names none."""
    given = {key: int(value) for key, value in zip(go, go[1:]) if value.removeprefix("-").isdecimal()}
    colour = "w" if side == "goats" else "b"
    shares = [given["movetime"]] if "movetime" in given else []
    if (left := given.get(f"{colour}time")) is not None:
        shares.append(min(left // (given.get("movestogo") or 30) + given.get(f"{colour}inc", 0) // 2, left // 2))
    return max(min(shares, default=1000), 0) / 1000
