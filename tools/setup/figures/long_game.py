"""A game of any length, to show how a command's cost grows with it."""

import random
import re
from collections.abc import Iterator
from itertools import pairwise

from lab import SEED, Lab

# Each ply as the FEN before it and its move.
Plies = list[tuple[str, str]]


def wander(lab: Lab, fen: str, length: int) -> Plies:
    """Random slides in Bagh Chal, with the goats first. No board comes twice, so no rule of repetition ends it."""
    variant = lab.bagh("variants", "--variant", "baghchal", "--json").summary()
    points: list[str] = variant["points"]
    edges = [(points.index(a), points.index(b)) for line in variant["lines"] for a, b in pairwise(line)]
    slides = edges + [(b, a) for a, b in edges]
    rows, _, *counts = fen.split()
    chance = random.Random(SEED)

    def steps(board: str, piece: str) -> Iterator[tuple[str, str]]:
        for origin, target in chance.sample(slides, len(slides)):
            if board[origin] == piece and board[target] == ".":
                after = list(board)
                after[origin], after[target] = ".", piece
                yield "".join(after), points[origin] + points[target]

    def as_fen(board: str, ply: int) -> str:
        rows = re.sub(r"\.+", lambda gap: str(len(gap[0])), "/".join(re.findall(".{5}", board)))
        return " ".join([rows, "gt"[ply % 2], *counts])

    boards = [re.sub(r"\d", lambda gap: "." * int(gap[0]), rows.replace("/", ""))]
    moves: list[str] = []
    seen = set(boards)
    while len(moves) < length:
        fresh = (step for step in steps(boards[-1], "GT"[len(moves) % 2]) if step[0] not in seen)
        if step := next(fresh, None):
            seen.add(step[0])
            boards.append(step[0])
            moves.append(step[1])
        else:
            boards.pop()
            moves.pop()
    return [(as_fen(boards[ply], ply), move) for ply, move in enumerate(moves)]


def as_records(plies: Plies, length: int) -> Iterator[str]:
    """The lines of a file that has these plies in games of that length."""
    for start in range(0, len(plies), length):
        yield f'[FEN "{plies[start][0]}"]\n'
        yield from (move for _, move in plies[start:start + length])
        yield "*\n"
