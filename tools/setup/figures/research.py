"""The figures of the Python package and of `bagh ratings`."""

import os
import random
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from lab import ROOT, SEED, Lab, Failure, Run
from page import number, paragraph, percent, table

ADVANTAGE = -60

RANDOM_PLAY = """
import random, statistics, time
import bagh

def play_game():
    game = bagh.Game("baghchal")
    while game.result is None:
        game.push(random.choice(game.legal_moves))
    return game.plies

def step_batch(batch=bagh.Batch("baghchal", size=4096, seed=1)):
    batch.step(batch.random_actions())
    return len(batch)

def rate(work):
    start, moves = time.thread_time(), 0
    while time.thread_time() < start + 1:
        moves += sum(work() for _ in range(20))
    return moves / (time.thread_time() - start)

print(*(statistics.median(rate(work) for _ in range(3)) for work in (play_game, step_batch)))
"""


def run_python(lab: Lab, *arguments: object) -> Run:
    """With the wheel's package, in the scratch folder."""
    package = lab.scratch / "wheel"
    if not package.exists():
        folder = Path(os.environ.get("BAGH_DOWNLOADS") or lab.new_path()).resolve()
        if not list(folder.glob("*.whl")):
            lab.run(ROOT / "tools" / "release", folder, "python")
        shutil.unpack_archive(max(folder.glob("*.whl")), package, "zip")
    python = os.environ.get("BAGH_PYTHON", sys.executable)
    return lab.run("env", "-C", lab.scratch, f"PYTHONPATH={package}", "OPENBLAS_NUM_THREADS=1", python, *arguments)


def random_play(lab: Lab) -> str:
    game, batch = map(float, next(run_python(lab, "-c", RANDOM_PLAY).lines()).split())
    rows = [["`Game`, with `legal_moves`, `random.choice`, `push` and `result`", number(round(game, -3))],
            ["`Batch` of 4,096, with `random_actions` and `step`, which fills every array", number(round(batch, -4))]]
    caption = "Random play of Bagh Chal with the wheel, on one thread: medians of 3 runs."
    return table(caption, ["", "Moves a second of CPU time"], rows)


def learning(lab: Lab) -> str:
    game, link = lab.game("baghchal"), lab.scratch / "bagh"
    link.symlink_to(lab.table_file(game).parent)
    try:
        run = run_python(lab, "-m", "bagh.example", "--variant", game, *["--steps", 99] * lab.trial)
    finally:
        link.unlink()
    if not (plot := lab.scratch / "agent.png").exists():
        raise Failure("the example drew no plot; set BAGH_PYTHON to a Python that has NumPy and matplotlib")
    if not lab.trial:
        shutil.copy(plot, ROOT / "docs" / "learning.png")
    text = "\n".join(run.lines())
    (_, before, positions), *_, (moves, after, _) = re.findall(r"(\S+) moves: (\S+) wrong in (\S+)", text)
    scores = [f"{score} against `{name}`" for name, score in re.findall(r"^agent v (\S+) .*? (\S+%)", text, re.M)]
    return paragraph(
        f"In {moves} moves of self-play, the example's wrong moves fall from {before} to {after}, in {positions} "
        f"positions of Bagh Chal that have one. It then scores {', '.join(scores)}. All that takes "
        f"{number(run.cpu_seconds)} s of CPU time on one thread, once the game is solved."
    )


def simulate(chance: random.Random, truth: list[float], games: int) -> Iterator[str]:
    """PGN of a lopsided tournament: the players' shares of the games and of the sides differ tenfold, and the stronger
    ones draw more."""
    players = range(len(truth))
    as_goats, as_tigers = ([10 ** chance.random() for _ in players] for _ in range(2))
    while games:
        (goats,), (tigers,) = chance.choices(players, as_goats), chance.choices(players, as_tigers)
        if goats == tigers:
            continue
        games -= 1
        score = 1 / (1 + 10 ** ((truth[tigers] - truth[goats] - ADVANTAGE) / 400))
        draws = (1.6 if truth[goats] + truth[tigers] > 0 else 0.6) * min(score, 1 - score)
        (result,) = chance.choices(["1-0", "1/2-1/2", "0-1"], [score - draws / 2, draws, 1 - score - draws / 2])
        yield f'[White "{goats}"]\n[Black "{tigers}"]\n[Result "{result}"]\n\n{result}\n'


def coverage(lab: Lab) -> str:
    chance, tournaments = random.Random(SEED), lab.size(200)

    def row(players: int, games: int) -> list[object]:
        hits = []
        for _ in range(tournaments):
            truth = [chance.uniform(-300, 300) for _ in range(players)]
            run = lab.bagh("ratings", lab.write(simulate(chance, truth, games)), "--anchor", f"0={truth[0]}", "--json")
            for found in run.objects():
                low, high, elo = found["elo_low"], found["elo_high"], truth[int(found["name"])]
                if found["name"] != "0":
                    hits.append((low is None or low <= elo) and (high is None or elo <= high))
        return [players, f"{games:,}", percent(sum(hits) / len(hits))]

    caption = (
        f"`bagh ratings` on {tournaments} simulated tournaments for each row, with one rating fixed. Strengths spread "
        f"over 600 Elo, the goats' advantage is {ADVANTAGE}, players' shares of the games and of the sides differ "
        "up to tenfold, and the stronger ones draw more."
    )
    return table(caption, ["Players", "Games", "Intervals that cover the truth"], [row(6, 150), row(12, 2000)])


def rating_speed(lab: Lab) -> str:
    games, repeats, players = lab.size(1000), 100, 1000
    match = lab.new_path()
    lab.bagh("match", *["--engine", "cmd=greedy"] * 2, "--no-tables", "--games", games, "--seed", SEED, "--out", match)
    whole = lab.write([match.read_text("utf-8")] * repeats)
    chance = random.Random(SEED)
    many = lab.write(simulate(chance, [chance.uniform(-300, 300) for _ in range(players)], games * repeats))
    return paragraph(
        f"It rates {games * repeats:,} games of `bagh match` ({number(whole.stat().st_size / 1e6)} MB) in "
        f"{number(lab.bagh('ratings', whole).cpu_seconds)} s of CPU time, and as many bare results among {players:,} "
        f"players in {number(lab.bagh('ratings', many).cpu_seconds)} s. With `--replay` it reads "
        f"{number(round(games / lab.bagh('ratings', match, '--replay').cpu_seconds, -1))} games a second."
    )
