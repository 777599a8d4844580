import pickle

import numpy as np
import pytest

import bagh


def games_in_play(rules, steps=25):
    batch = bagh.Batch(rules, size=8, seed=1)
    for _ in range(steps):
        batch.step(batch.random_actions())
        yield from map(batch.game, range(len(batch)))


def test_values_are_those_of_the_program(program, tables):
    games = list(games_in_play(tables.rules))
    said = program("--variant", "hulimane", "--tables", tables.path.parent,
                   text="".join(f"position fen {game.fen()}\nprobe\n" for game in games))
    answers = [line.split()[1:] for line in said.splitlines() if line.startswith("probe ")]
    for game, (value, *moves) in zip(games, answers, strict=True):
        assert str(tables.value(game)) == str(tables.value(game.fen())) == value
        assert {f"{move}={value}" for move, value in tables.move_values(game).items()} == set(moves)

    expected = [tables.value(game).label for game in games]
    assert set(expected) == {-1, 0, 1}
    fens, observations = [game.fen() for game in games], np.array([game.observe()[0] for game in games], np.float32)
    for positions in games, iter(fens), np.array(fens), observations:
        assert pickle.loads(pickle.dumps(tables)).values(positions, threads=2).tolist() == expected
    assert tables.values([]).shape == (0,)


@pytest.fixture(params=["ring", "wide"])
def chain_tables(request, ring_tables, tmp_path):
    """The second has more than 32 points, so it is solved by layers."""
    path = tmp_path / "wide.ini"
    path.write_text("[wide]\nbase = foxandgeese\nherd = c4 d5 e4 d3\ngoats = 4\ncaptures = 3\njumps = chain\n")
    return ring_tables if request.param == "ring" else bagh.Tables.solve(path, tmp_path)


def test_each_label_is_the_best_of_the_moves_that_start_with_its_action(chain_tables):
    chains = 0
    for game in games_in_play(chain_tables.rules, 60):
        def best_after(actions):
            if move := game.move_of(actions):
                return chain_tables.move_values(game)[move].label
            observation, mask = game.observe(actions)
            expected = [best_after([*actions, a]) if legal else bagh.ILLEGAL for a, legal in enumerate(mask)]
            labels = chain_tables.labels(observation)
            assert labels.actions.tolist() == expected
            assert labels.values == chain_tables.values(observation) == max(expected)
            return max(expected)

        assert best_after([]) == chain_tables.value(game).label
        chains += any(len(move.taken) > 1 for move in game.legal_moves)
    assert chains > 3


def test_a_batch_has_labels_and_symmetries_keep_them(ring_tables):
    batch = bagh.Batch(ring_tables.rules, size=64, seed=1)
    for _ in range(12):
        batch.step(batch.random_actions())
        labels = batch.labels(ring_tables)
        assert np.array_equal(labels.actions != bagh.ILLEGAL, batch.masks)
        for symmetry in batch.symmetries:
            images = ring_tables.labels(symmetry.of_observations(batch.observations))
            assert np.array_equal(images.actions, symmetry.of_masks(labels.actions))


def test_a_drawn_game_is_a_draw(tables):
    game = bagh.Game("hulimane", "T/3/G2/GGG g 0 1", "a2a3", quiet_limit=1)
    assert (tables.value(game), tables.move_values(game), tables.values([game])[0]) == (("draw", None), {}, 0)
    assert tables.value(game.fen()).verdict != "draw"


def test_what_is_refused(tables, tmp_path):
    start = bagh.Game("hulimane").observe()[0]
    for words, ask in {
        "no tables for baghchal": bagh.Tables,
        "no tables for lenchoa": bagh.Batch("lenchoa", 1).labels,
        "cannot be solved: it has stacks": lambda: bagh.Tables.solve("baghguti", tmp_path),
        "not for lenchoa": lambda: tables.value(bagh.Game("lenchoa")),
        "not exact where repetition": lambda: tables.value(bagh.Game("hulimane", repetition="forbid")),
        "not exact": lambda: bagh.Batch("hulimane", 1, repetition="forbid").labels(tables),
        "row 1: .*": lambda: tables.values(["startpos", "T/3/3 g 5 0"]),
        "row 1: it is no observation": lambda: tables.labels([start, 2 * start]),
        "row 0: it is no observation": lambda: tables.labels(0 * start),
        "whole numbers": lambda: tables.labels(start / 2),
        r"shape \(8, 10\)": lambda: tables.labels(start.T),
    }.items():
        with pytest.raises(ValueError, match=words):
            ask()


def test_solving_mends_a_file_and_reports_progress(tables, tmp_path):
    (tmp_path / tables.path.name).write_bytes(b"damaged")
    with pytest.raises(ValueError, match="cannot use the tables"):
        bagh.Tables("hulimane", tmp_path)
    shares = []
    mended = bagh.Tables.solve("hulimane", tmp_path, on_progress=shares.append)
    assert mended.path.read_bytes() == tables.path.read_bytes()
    assert shares[-1] == 1
    bagh.Tables.solve("hulimane", tmp_path, on_progress=pytest.fail)


def test_ctrl_c_ends_solving_and_leaves_no_file(tmp_path, press_ctrl_c):
    with pytest.raises(KeyboardInterrupt):
        press_ctrl_c()
        bagh.Tables.solve("aaduhuli", tmp_path, goats=8, threads=1)
    assert not list(tmp_path.iterdir())
