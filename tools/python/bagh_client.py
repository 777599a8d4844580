"""Use Bagh from Python, with nothing but the standard library.

`Engine` drives the `bagh` program: it lists legal moves, searches, and probes the solved tables.
`run_bot` turns one function of yours into a UCI engine for `bagh match` and `bagh exam`.

The rules are not written again here. Every `State` comes from the program, so it is right for any variant.
"""

from __future__ import annotations

import contextlib
import json
import os
import random
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Callable, Iterable, Mapping, TextIO

_ERROR = "info string error:"
_RULE_OPTIONS = ("VariantPath", "UCI_Variant", "Goats", "Captures", "Repetition", "QuietLimit")


class BaghError(Exception):
    """The program is missing, has stopped, or has refused something. The message says why."""


@dataclass(frozen=True)
class Move:
    """A legal move. `str(move)` is its name, such as `c3`, `a1a3` or the chain `a1a3c3`."""

    name: str
    origin: str | None  # None for a placement
    target: str
    prey: str | None  # the point of the first goat that it captures
    route: tuple[str, ...] = ()  # every point that the piece stands on, in order
    taken: tuple[str, ...] = ()  # the points that each lose a goat, in order

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class State:
    """A game as it stands. Points go by their names, with `a1` at the bottom left."""

    variant: str
    fen: str
    side: str  # to move: "goats" or "tigers"
    phase: str  # "placement" or "sliding"
    hand: int  # goats not yet placed
    captures: int
    target: int  # the captures that win
    tigers: tuple[str, ...]
    goats: tuple[str, ...]  # the points with one or more
    trapped: tuple[str, ...]  # tigers that cannot move
    hanging: tuple[str, ...]  # goats that a tiger could capture
    moves: tuple[Move, ...]  # the legal ones; none once the game is over
    result: str  # "none", "goats", "tigers" or "draw"
    reason: str
    start: str  # "startpos" or a FEN
    history: tuple[str, ...]  # the moves since `start`
    _engine: Engine = field(repr=False, compare=False)
    tigers_in_hand: int = 0
    stacks: Mapping[str, int] = field(default_factory=dict, hash=False)  # the height of each of two goats or more

    def after(self, move: Move | str) -> State:
        """The state that a move leads to. This one stays as it is."""
        return self._engine.state(self.start, (*self.history, move))


def find_program() -> str:
    """The `bagh` that `$BAGH` names, or the one that this file came with, or the one on the PATH."""
    here = Path(__file__).resolve().parent
    beside = [str(here / "../../build/bagh"), str(here / "../../../bin/bagh")]
    for candidate in [os.environ["BAGH"]] if os.environ.get("BAGH") else [*beside, "bagh"]:
        if found := shutil.which(candidate):
            return found
    raise BaghError("cannot find the bagh program: put it on the PATH, or set BAGH to its path")


class Engine:
    """A running `bagh`. Use it in a `with` block, from one thread."""

    def __init__(self, options: Mapping[str, object] | None = None, program: str | None = None) -> None:
        """`options` are those of PROTOCOL.md, such as `{"UCI_Variant": "aaduhuli"}`, and are set in order."""
        try:
            self._process = subprocess.Popen(
                [program or find_program()], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
            )
        except OSError as fault:
            raise BaghError(f"cannot start bagh: {fault}") from fault
        try:
            self.option_lines = [line for line in self._ask(["uci"], "uciok") if line.startswith("option ")]
            for name, value in (options or {}).items():
                self.set_option(name, value)
        except BaghError:
            self.close()
            raise

    def __enter__(self) -> Engine:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._process.kill()
        with self._process:
            pass

    def set_option(self, name: str, value: object) -> None:
        self._ask([f"setoption name {name} value {value}", "isready"], "readyok")

    def state(self, start: str = "startpos", moves: Iterable[Move | str] = ()) -> State:
        """The game after `moves` from `start`, which is "startpos" or a FEN."""
        history = tuple(map(str, moves))
        self._ask([_position(start, history), "isready"], "readyok")
        facts = json.loads(self._ask(["state"], "state ")[-1].partition(" ")[2])
        plain = ("variant", "fen", "side", "phase", "hand", "captures", "target", "result", "reason",
                 "tigers_in_hand", "stacks")
        fields = {key: facts[key] for key in plain}
        fields.update({key: tuple(facts[key]) for key in ("tigers", "goats", "trapped", "hanging")})
        return State(
            **fields,
            moves=tuple(map(_move, facts["moves"])),
            start=start,
            history=history,
            _engine=self,
        )

    def best_move(self, state: State, seconds: float = 1.0, depth: int | None = None) -> Move:
        """Searches for that long, or to that depth if one is given."""
        if not state.moves:
            raise BaghError(f"the game is over ({state.reason})")
        limit = f"movetime {round(seconds * 1000)}" if depth is None else f"depth {depth}"
        name = self._ask([_position(state.start, state.history), f"go {limit}"], "bestmove ")[-1].split()[1]
        return next(move for move in state.moves if move.name == name)

    def probe(self, state: State) -> dict[str, str] | None:
        """Each move's exact value for the mover, such as "draw" or "win:7". None if there are no tables."""
        words = self._ask([_position(state.start, state.history), "probe"], "probe ")[-1].split()
        if words[1] == "unknown":
            return None
        return {move: value for move, _, value in (word.partition("=") for word in words[2:])}

    def _ask(self, commands: list[str], last: str) -> list[str]:
        """The answer, up to the line that starts with `last`. It is read whole even if it holds an error."""
        assert self._process.stdin and self._process.stdout
        if any("\n" in command or "\r" in command for command in commands):
            raise BaghError("a name, value or move may not hold a line break")
        try:
            print(*commands, sep="\n", file=self._process.stdin, flush=True)
        except (OSError, ValueError) as fault:
            raise BaghError("bagh has stopped") from fault
        lines: list[str] = []
        while not lines or not lines[-1].startswith(last):
            if not (line := self._process.stdout.readline()):
                raise BaghError("bagh has stopped")
            lines.append(line.rstrip())
        for line in lines:
            if line.startswith(_ERROR):
                raise BaghError(line[len(_ERROR):].strip())
        return lines


def _move(facts: Mapping[str, Any]) -> Move:
    return Move(facts["move"], facts["from"], facts["to"], facts["prey"], tuple(facts["route"]), tuple(facts["taken"]))


def _position(start: str, moves: Iterable[str]) -> str:
    return " ".join(["position", start if start == "startpos" else f"fen {start}", "moves", *moves])


def _seconds_to_spend(go: list[str], side: str) -> float:
    """A safe share of the time that a `go` command allows, or a second if it names none."""
    given = {key: int(value) for key, value in zip(go, go[1:]) if value.lstrip("-").isdecimal()}
    colour = "w" if side == "goats" else "b"
    shares = [given["movetime"]] if "movetime" in given else []
    if (left := given.get(f"{colour}time")) is not None:
        shares.append(min(left // (given.get("movestogo") or 30) + given.get(f"{colour}inc", 0) // 2, left // 2))
    return max(min(shares, default=1000), 0) / 1000


class _Bot:
    """Answers the UCI commands that an opponent needs."""

    def __init__(self, choose_move: Callable[[State, float], Move | str], name: str, referee: Engine, out: TextIO):
        self.choose_move = choose_move
        self.name = name
        self.referee = referee
        self.out = out
        self.state: State | None = referee.state()

    def say(self, *lines: str) -> None:
        print(*lines, sep="\n", file=self.out, flush=True)

    def obey(self, command: str, rest: str) -> None:
        if command == "uci":
            rules = [line for line in self.referee.option_lines if line.split()[2] in _RULE_OPTIONS]
            seed = "option name Seed type spin default 0 min 0 max 2147483647"
            self.say(f"id name {self.name}", *rules, seed, "uciok")
        elif command == "isready":
            self.say("readyok")
        elif command == "go":
            state = self.state
            move = self.choose_move(state, _seconds_to_spend(rest.split(), state.side)) if state and state.moves else ""
            self.say(f"bestmove {move or '(none)'}")
        elif command in ("setoption", "position"):
            try:
                (self.set_option if command == "setoption" else self.set_position)(rest)
            except BaghError as refusal:
                self.say(f"{_ERROR} {refusal}")

    def set_option(self, text: str) -> None:
        name, _, value = (part.strip() for part in text.partition("name ")[2].partition(" value"))
        if name.lower() != "seed":
            self.referee.set_option(name, value)
            self.state = self.referee.state()
        else:
            random.seed(value if value != "0" else None)

    def set_position(self, text: str) -> None:
        setup, _, moves = text.partition("moves")
        self.state = None
        self.state = self.referee.state(" ".join(word for word in setup.split() if word != "fen"), moves.split())


def run_bot(choose_move: Callable[[State, float], Move | str], name: str | None = None) -> None:
    """Speaks UCI on standard input and output, calling `choose_move(state, seconds)` for each move.

    Whatever it prints goes to standard error, and so to the `--log` of a match. A match also seeds the `random`
    module before each game, so that the same `--seed` plays the same games.
    """
    out = sys.stdout
    if sys.stdin.isatty():
        print("Waiting for UCI commands. To see this bot play:", file=sys.stderr)
        print(f"  bagh match --engine cmd='python3 {sys.argv[0]}' --engine cmd=random --games 10", file=sys.stderr)
    with Engine({"UseTables": False}) as referee, contextlib.redirect_stdout(sys.stderr):
        bot = _Bot(choose_move, name or Path(sys.argv[0]).stem, referee, out)
        for line in sys.stdin:
            command, _, rest = line.strip().partition(" ")
            if command == "quit":
                break
            bot.obey(command, rest)
