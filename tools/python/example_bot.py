#!/usr/bin/env python3
"""A bot to start from. Copy it and bagh_client.py into a folder of your own, and rewrite `choose_move`.

    bagh match --engine cmd='python3 example_bot.py' --engine cmd=random --games 20 --movetime 100
"""

import random

from bagh_client import Move, State, run_bot


def choose_move(state: State, seconds: float) -> Move:
    """Returns one of `state.moves`, within about `seconds`. You may print here: it goes to the match's --log."""
    if state.side == "tigers":
        promising = [move for move in state.moves if move.prey]
    else:
        promising = [move for move in state.moves if not state.after(move).hanging]
    return random.choice(promising or state.moves)


if __name__ == "__main__":
    run_bot(choose_move)
