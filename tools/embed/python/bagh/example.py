"""Trains a small agent by self-play, marks it by the tables as it learns, and enters it in a match.

    python -m bagh.example                    # writes agent.npz and agent.png, and then runs `bagh match`
    python -m bagh.example --play agent.npz   # the agent as a UCI engine

The agent is a network with one hidden layer, which learns each action's value by Q-learning. It never sees the tables.
"""

from __future__ import annotations

import argparse
import itertools
import os
import shlex
import shutil
import subprocess
import sys
import time
from typing import Any

import numpy as np
from numpy.typing import NDArray

import bagh

Array = NDArray[Any]
GAMES, HIDDEN, EXPLORATION, DISCOUNT, RATE, MARKS = 512, 128, 0.15, 0.98, 2e-3, 25


def features(observations: Array) -> Array:
    """The pieces of the side to move and of the other side are told apart, and each count is spelt in ones."""
    pieces, counts = observations[:, :3].reshape(len(observations), -1), observations[:, 4:, 0]
    side, hand, captured = counts[:, :1], counts[:, 1:2], counts[:, 3:]
    columns = [pieces * side, pieces * (1 - side), side, hand > np.arange(0, 20, 2), captured > np.arange(5)]
    return np.hstack(columns, dtype=np.float32)


def forward(weights: list[Array], inputs: Array, masks: Array) -> tuple[Array, Array]:
    """The hidden layer, and the value of each action."""
    hidden = np.maximum(inputs @ weights[0] + weights[1], 0)
    return hidden, np.where(masks, hidden @ weights[2] + weights[3], np.float32(-np.inf))


def make_exam(tables: bagh.Tables, random: np.random.Generator) -> tuple[Array, Array, bagh.Labels]:
    """Positions in which a move can be wrong, from perfect play with one random move in five."""
    batch, rows = bagh.Batch(tables.rules, size=100, seed=2), []
    for _ in range(80):
        values, actions = batch.labels(tables)
        sound = actions == values[:, None]
        tricky = (batch.masks & ~sound).any(axis=1)
        rows.append((batch.observations[tricky], batch.masks[tricky], values[tricky], actions[tricky]))
        best = (sound * random.uniform(1, 2, sound.shape)).argmax(axis=1)
        batch.step(np.where(random.random(len(batch)) < 0.2, batch.random_actions(), best))
    observations, masks, values, actions = map(np.concatenate, zip(*rows))
    return features(observations), masks, bagh.Labels(values, actions)


def train(tables: bagh.Tables, steps: int, minutes: float) -> tuple[list[Array], dict[int, float]]:
    """The weights, and the share of wrong moves by the number of moves played."""
    random, rows = np.random.default_rng(1), np.arange(GAMES)
    exam_inputs, exam_masks, exact = make_exam(tables, random)
    batch = bagh.Batch(tables.rules, size=GAMES, seed=1, max_plies=200)
    inputs, count = features(batch.observations), batch.masks.shape[1]
    shapes = [(inputs.shape[1], HIDDEN), (HIDDEN,), (HIDDEN, count), (count,)]
    weights = [random.normal(0, scale, shape).astype(np.float32) for scale, shape in zip((0.2, 0, 0.01, 0), shapes)]
    means, squares = [0 * each for each in weights], [0 * each for each in weights]
    hidden, values = forward(weights, inputs, batch.masks)
    wrong: dict[int, float] = {}
    start = time.monotonic()
    for step in itertools.count():
        progress = max(step / steps, (time.monotonic() - start) / 60 / minutes)
        if progress >= len(wrong) / MARKS:
            answers = forward(weights, exam_inputs, exam_masks)[1].argmax(axis=1)
            wrong[step * GAMES] = float(np.mean(exact.actions[np.arange(len(answers)), answers] < exact.values))
            print(f"{step * GAMES:>12,} moves: {wrong[step * GAMES]:.1%} wrong in {len(answers):,}", flush=True)
        if progress >= 1:
            break

        actions = np.where(random.random(GAMES) < EXPLORATION, batch.random_actions(), values.argmax(axis=1))
        sides = batch.sides
        batch.step(actions)
        next_inputs = features(batch.observations)
        next_hidden, next_values = forward(weights, next_inputs, batch.masks)
        # What is good for the other side is bad for this one.
        ahead = np.where(batch.sides == sides, DISCOUNT, -DISCOUNT) * next_values.max(axis=1)
        errors = np.zeros_like(values)
        errors[rows, actions] = values[rows, actions] - np.where(batch.done, batch.rewards, ahead.clip(-1, 1))

        back = (errors[rows, actions, None] * weights[2].T[actions]) * (hidden > 0)
        slopes = [inputs.T @ back, back.sum(axis=0), hidden.T @ errors, errors.sum(axis=0)]
        for weight, slope, mean, square in zip(weights, slopes, means, squares):  # Adam
            mean += 0.1 * (slope + 1e-9 - mean)
            square += 0.01 * (slope * slope + 1e-9 - square)
            weight -= RATE * (1 - progress) * mean / np.sqrt(square)
        inputs, hidden, values = next_inputs, next_hidden, next_values
    return weights, wrong


def plot(wrong: dict[int, float], variant: str, path: str) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6.4, 3.4), layout="constrained")
    axes = figure.subplots()
    axes.plot([moves / 1e6 for moves in wrong], [100 * share for share in wrong.values()], marker=".")
    axes.set(title=f"Learning {variant}", xlabel="Millions of moves of self-play", ylabel="Wrong moves (%)")
    axes.set_ylim(bottom=0)
    figure.savefig(path)


def play(path: str) -> None:
    weights = list(np.load(path).values())

    def policy(observation: Array, mask: Array) -> int:
        return int(forward(weights, features(observation[None]), mask)[1].argmax())

    bagh.run_bot(lambda game, seconds: game.choose(policy), name="agent")


def main() -> None:
    parser = argparse.ArgumentParser("python -m bagh.example", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--variant", default="baghchal", help="a game that can be solved (default: baghchal)")
    parser.add_argument("--steps", type=int, default=20_000, help=f"of {GAMES} moves each (default: 20000)")
    parser.add_argument("--minutes", type=float, default=3, help="fewer steps, if they would take longer (default: 3)")
    parser.add_argument("--games", type=int, default=100, help="against each opponent (default: 100)")
    parser.add_argument("--play", metavar="FILE", help="play with these weights, and do not train")
    arguments = parser.parse_args()
    if arguments.steps <= 0 or arguments.minutes <= 0:
        parser.error("--steps and --minutes must be above 0")
    if arguments.play:
        return play(arguments.play)

    print("Opening the tables, or solving the game if there are none.", flush=True)
    try:
        tables = bagh.Tables.solve(arguments.variant)
    except ValueError as refusal:
        parser.error(str(refusal))
    weights, wrong = train(tables, arguments.steps, arguments.minutes)
    np.savez("agent.npz", *weights)
    try:
        plot(wrong, arguments.variant, "agent.png")
    except ModuleNotFoundError as missing:
        print(f"There is no plot without {missing.name}.")

    program = os.environ.get("BAGH", "bagh")
    agent = shlex.join([sys.executable, "-m", "bagh.example", "--play", "agent.npz"])
    match = [program, "match", "--gauntlet", "--variant", arguments.variant, "--games", str(arguments.games),
             "--depth", "20", "--seed", "1", "--engine", f"cmd={agent}", "--engine", "cmd=random", "--engine",
             "cmd=greedy", "--engine", f"cmd={shlex.quote(program)}", "name=level-1", "option.Level=1"]
    print(shlex.join(match), flush=True)
    if not shutil.which(program):
        sys.exit("That needs the bagh program: put it on the PATH, or set BAGH to its path.")
    sys.exit(subprocess.run(match).returncode)


if __name__ == "__main__":
    main()
