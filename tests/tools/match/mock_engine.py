"""An engine that plays its first legal move, with one habit: mock_engine.py HABIT [FILE]

A fault shows only on the goats' side, so each pair of games has one with the fault and one without.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "tools" / "python"))

from bagh_client import Engine  # noqa: E402

HABIT = sys.argv[1]
FOREVER = 600


def say(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)


def misbehave() -> None:
    if HABIT == "crash":
        raise RuntimeError("out of goats")
    if HABIT == "killed":
        os.kill(os.getpid(), 9)
    if HABIT == "illegal":
        say("bestmove z9")
    if HABIT == "resign":
        say("bestmove (none)")
    while HABIT == "flood":
        say("info string " + "x" * 60_000)
    while HABIT == "long-line":
        sys.stdout.write("x" * 60_000)
    if HABIT == "escape":
        os.setpgid(0, 0)  # as the `timeout` command does
    if HABIT in ("breed", "escape"):
        child = subprocess.Popen(["sleep", str(FOREVER)])
        Path(sys.argv[2] + ".new").write_text(f"{os.getpid()} {child.pid}")
        os.rename(sys.argv[2] + ".new", sys.argv[2])
    if HABIT == "no-newline":
        print("bestmove c3", end="", flush=True)
    if HABIT in ("stall", "no-newline", "breed", "escape"):
        time.sleep(FOREVER)


def main() -> None:
    if HABIT == "dead":
        sys.exit("no such module")
    if HABIT == "slow-start":
        time.sleep(1.5)
    if HABIT == "mute":
        time.sleep(FOREVER)
    greeting = "ugi" if HABIT == "ugi" else "uci"
    with Engine() as referee:
        state = referee.state()
        for line in sys.stdin:
            command, *words = line.split()
            if HABIT == "chatty":
                sys.stdout.buffer.write(b"thinking about my bestmove\r\n\n\xff\xfe\0\n")
                print("a warning", file=sys.stderr)
            if HABIT == "unended":
                print("thinking...", end="")
            if HABIT == "progress":
                print("50%", end="\r")
            if command == greeting:
                say('id name Mock "1" \\ <b>{', f"{greeting}ok")
            elif command == "isready":
                say("readyok")
            elif command == "position":
                state = referee.state("startpos", words[2:])
            elif command == "go":
                if state.side == "goats":
                    misbehave()
                if HABIT == "musing":
                    say("so far my bestmove z9")
                if HABIT not in ("unended", "progress"):
                    say("info depth 1 score cp 25")
                say(f"bestmove {state.moves[0]}")
                if HABIT == "chatty":
                    say("bestmove z9")
            elif command == "quit":
                break


main()
