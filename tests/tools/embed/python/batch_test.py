import numpy as np
import pytest

import bagh

ARRAYS = ("observations", "masks", "sides", "rewards", "done", "truncated")


def moves_by_actions(game, actions=()):
    for action in np.flatnonzero(game.observe(actions)[1]):
        move = game.move_of([*actions, action])
        yield from [move] if move else moves_by_actions(game, [*actions, action])


def test_the_numbering_of_actions_is_fixed():
    actions = bagh.Rules().actions
    assert len(actions) == 217 and actions[:25] == bagh.Rules().points and actions[:2] == ["a5", "b5"]
    assert actions[25:32] == ["a5b5", "a5c5", "a5a4", "a5b4", "a5a3", "a5c3", "b5a5"] and actions[-1] == "e1d1"
    assert bagh.Rules("adugo").actions[-1] == "stop"


def test_a_chain_is_made_jump_by_jump(variants_file):
    game = bagh.Game("ring", "3/2G/TG1 t 0 2", variants=variants_file, goats=4)
    first, second, stop = map(game.rules.actions.index, ("a1c1", "c1c3", "stop"))
    assert (game.actions_of("a1c1"), game.actions_of("a1c1c3")) == ([first, stop], [first, second])
    batch = bagh.Batch(game.rules, 2, starts=game)
    batch.step([first, first])
    planes = dict(zip(bagh.PLANES, batch.observations[0]))
    marked = {name: [game.rules.points[i] for i in np.flatnonzero(planes[name])] for name in bagh.PLANES[:4]}
    assert marked == {"tigers": ["c1"], "goats": ["c2"], "jumper": ["c1"], "jumped": ["b1"]}
    assert [set(planes[name]) for name in bagh.PLANES[4:]] == [{1}, {0}, {0}, {3}]
    assert np.flatnonzero(batch.masks[0]).tolist() == [second, stop] and batch.sides.tolist() == [1, 1]
    with pytest.raises(ValueError, match="row 1: .*the tiger on c1 must jump another goat, or stop"):
        batch.step([stop, first])
    batch.step([stop, second])
    assert (batch.game(0).moves, batch.rewards.tolist(), batch.done.tolist()) == (["a1c1"], [0, 1], [False, True])
    assert batch.game(1) == game


@pytest.mark.parametrize("variant", bagh.variants())
@pytest.mark.parametrize("repetition", ["draw", "forbid"])
def test_a_batch_plays_as_games_do(variant, repetition):
    batch = bagh.Batch(variant, size=3, seed=1, max_plies=70, repetition=repetition)
    games, chains, ends = [bagh.Game(batch.rules) for _ in range(3)], [[], [], []], 0
    for _ in range(110):
        actions = batch.random_actions()
        batch.step(actions)
        for row, (game, chain) in enumerate(zip(games, chains)):
            chain.append(actions[row])
            side = game.side
            if move := game.move_of(chain):
                assert game.move_of(game.actions_of(move)) == move
                game.push(move)
                chain.clear()
                assert len(game.legal_moves) > 60 or set(moves_by_actions(game)) == set(game.legal_moves)
            assert game.result in (None, "draw", side) and batch.rewards[row] == (game.result == side)
            assert batch.truncated[row] == (game.result is None and game.plies == 70)
            assert batch.done[row] == (game.result is not None or game.plies == 70)
            if batch.done[row]:
                game = games[row] = bagh.Game(batch.rules)
                ends += 1
            observation, mask = game.observe(chain)
            assert np.array_equal(batch.observations[row], observation) and np.array_equal(batch.masks[row], mask)
            assert batch.sides[row] == (game.side == "tigers")
            assert observation[1].sum() + observation[5, 0] + observation[7, 0] == batch.rules.goats
    assert ends >= 3


@pytest.mark.parametrize("rules, reason", [({}, "repetition"), ({"quiet_limit": 5}, "quiet_limit"),
                                           ({"repetition": "forbid"}, "tigers_trapped")])
def test_the_history_counts_as_in_a_game_even_from_before_the_start(rules, reason):
    starts = [bagh.Game("hulimane", **rules), bagh.Game("hulimane", "T/3/GGG/GG1 g 0 0", "b1c1 b4a3 c1b1", **rules)]
    batch, reasons = bagh.Batch("hulimane", 20, seed=1, starts=starts, **rules), set()
    games = [starts[row % 2].copy() for row in range(20)]
    for _ in range(300):
        batch.step(actions := batch.random_actions())
        for row, game in enumerate(games):
            game.push(game.move_of([actions[row]]))
            assert (batch.done[row], batch.rewards[row]) == (bool(game.result), game.result in ("goats", "tigers"))
            if game.result:
                reasons.add((row % 2, game.reason))
                games[row] = starts[row % 2].copy()
            assert np.array_equal(batch.masks[row], games[row].observe()[1])
    assert reasons >= {(0, reason), (1, reason)} and list(map(batch.game, range(20))) == games


def test_an_illegal_action_changes_nothing_and_names_its_row():
    batch, twin = bagh.Batch(size=300, seed=1), bagh.Batch(size=300, seed=1)
    actions = batch.random_actions()
    reasons = {0: r"illegal action 0 \(a5\): a5 is not empty", **{n: f"no action {n}" for n in (217, -1, 65537)}}
    for wrong, words in reasons.items():
        with pytest.raises(ValueError, match=f"row 299: .*{words}"):
            batch.step([*actions[:-1], wrong])
    for wrong, words in (actions[1:], "shape"), (actions / 1, "whole numbers"):
        with pytest.raises(ValueError, match=words):
            batch.step(wrong)
    for step in range(2):
        assert all(np.array_equal(getattr(batch, name), getattr(twin, name)) for name in ARRAYS)
        if step == 0:
            batch.step(actions.astype(np.uint8))
            twin.step(twin.random_actions())


def test_bad_batches_are_refused():
    for words, options in {"size must be": {"size": 0}, "seed must be": {"seed": -1},
                           "start 0 has": {"starts": [bagh.Game("kaooa")]},
                           "the game is over": {"captures": 1, "starts": ["b1 a1c1"]}}.items():
        with pytest.raises(ValueError, match=words):
            bagh.Batch(**options)


def test_random_actions_are_even_and_follow_the_seed():
    batch = bagh.Batch(size=21_000, seed=5)
    actions, before = batch.random_actions(), batch.observations
    counts = np.bincount(actions, minlength=217)
    assert np.array_equal(counts > 0, batch.masks[0]) and 850 < counts[counts > 0].min() <= counts.max() < 1150
    batch.step(actions)
    assert not before[:, 1].any()
    batch.reset(5)
    assert np.array_equal(batch.random_actions(), actions)
    batch.reset()
    assert not np.array_equal(batch.random_actions(), actions)


@pytest.mark.parametrize("variant, count", [("baghchal", 8), ("aaduhuli", 2), ("adugo", 2)])
def test_mirrored_actions_lead_to_mirrored_games(variant, count):
    rules = bagh.Rules(variant)
    assert len(rules.symmetries) == count
    start = bagh.Game(rules).observe()[0]
    for symmetry in (each for each in rules.symmetries if np.array_equal(each.of_observations(start), start)):
        batch, image = bagh.Batch(rules, 16, seed=1), bagh.Batch(rules, 16)
        for _ in range(60):
            batch.step(actions := batch.random_actions())
            image.step(symmetry.actions[actions])
            assert np.array_equal(image.observations, symmetry.of_observations(batch.observations))
            assert np.array_equal(image.masks, symmetry.of_masks(batch.masks))
