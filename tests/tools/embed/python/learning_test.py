import os
import re
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def make():
    gymnasium = pytest.importorskip("gymnasium")
    return lambda **options: gymnasium.make("bagh.gymnasium:Bagh-v0", **options)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", [{}, {"variant": "adugo", "side": "either", "level": 2, "render_mode": "ansi"},
                                     {"variant": "baghguti", "side": "tigers", "level": 5, "nodes": 200}])
def test_gymnasium_accepts_the_environment(make, options):
    from gymnasium.utils.env_checker import check_env
    check_env(make(**options).unwrapped)


def test_episodes_against_a_level(make):
    env = make(variant="adugo", side="either", level=2, max_plies=24)

    def episode(seed):
        env.action_space.seed(seed)
        _, info = env.reset(seed=seed)
        terminated = truncated = False
        while not (terminated or truncated):
            observation, reward, terminated, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
            assert observation in env.observation_space
        game = env.unwrapped.game
        assert reward == {info["side"]: 1, "draw": 0, None: 0}.get(game.result, -1) and "illegal" not in info
        assert truncated == (game.result is None) and not info["action_mask"].any()
        return info["side"], terminated, tuple(game.moves)

    episodes = [episode(seed) for seed in range(12)]
    assert {each[0] for each in episodes} == {"goats", "tigers"} and {each[1] for each in episodes} == {True, False}
    assert episode(3) == episodes[3]


def test_an_illegal_action_loses_or_raises(make):
    env = make()
    env.reset()
    _, reward, terminated, _, info = env.step(0)
    assert (reward, terminated) == (-1, True) and "a5 is not empty" in info["illegal"]
    env = make(illegal="raise")
    env.reset(options={"fen": "T3T/5/2G2/5/T3T g 19 0"})
    with pytest.raises(ValueError, match="c3 is not empty"):
        env.step(12)
    assert env.step(1)[1:4] == (0, False, False)


@pytest.mark.parametrize("variant", ["baghchal", "adugo", "baghbandi"])
def test_pettingzoo_accepts_the_environment(variant):
    checks = pytest.importorskip("pettingzoo.test")
    import bagh.pettingzoo
    checks.api_test(bagh.pettingzoo.env(variant), num_cycles=1000)
    checks.seed_test(lambda: bagh.pettingzoo.env(variant))
    env = bagh.pettingzoo.env("baghchal", captures=1)
    env.reset()
    for name in "b1", "a1c1":
        env.step(env.unwrapped.game.actions_of(name)[0])
    assert env.rewards == {"goats": -1, "tigers": 1} and all(env.terminations.values())


def test_the_example_learns_and_enters_a_match(tmp_path):
    # Debian's NumPy may come with a slow BLAS, so this is left to the other environment.
    pytest.importorskip("gymnasium")
    done = subprocess.run([sys.executable, "-m", "bagh.example", "--variant", "hulimane", "--steps", "600", "--games",
                           "2"], cwd=tmp_path, capture_output=True, text=True, timeout=300,
                          env={**os.environ, "XDG_DATA_HOME": str(tmp_path), "OPENBLAS_NUM_THREADS": "1"})
    assert done.returncode == 0, done.stderr
    shares = list(map(float, re.findall(r"([\d.]+)% wrong", done.stdout)))
    assert shares[-1] < shares[0] / 2
    assert "Forfeits: none" in done.stdout and "agent v level-1" in done.stdout


def test_the_examples_in_the_manual_run(tmp_path):
    pytest.importorskip("gymnasium")
    page = (Path(__file__).parents[4] / "docs" / "python.md").read_text("utf-8")
    code = "\n".join(part for part in re.findall(r"```python\n(.*?)```", page, re.DOTALL) if "pettingzoo" not in part)
    assert "bagh.Batch" in code
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True, stdin=subprocess.DEVNULL, timeout=300,
                   env={**os.environ, "XDG_DATA_HOME": str(tmp_path)})
