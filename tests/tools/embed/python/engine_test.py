import json
import pickle
import shlex
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import bagh


def test_a_search_is_that_of_the_program(program):
    game, depths = bagh.Game("aaduhuli", moves="c3"), []
    engine = bagh.Engine({"Seed": 1}, multi_pv=2)
    engine.search(bagh.Game(), depth=3)
    report = engine.search(game, depth=6, on_report=lambda report: depths.append(report.depth))
    lines = program("--variant", "aaduhuli", "--option", "MultiPV=2", "--option", "Seed=1",
                    text="position startpos moves c3\ngo depth 6\n").splitlines()
    assert lines[-1].split()[1] == report.best_move
    for line, said in zip(report.lines, lines[-3:-1], strict=True):
        assert f" score cp {line.score} " in said and f" nodes {report.nodes} " in said
        assert said.endswith(" pv " + " ".join(map(str, line.moves)))
        assert sum(line.chances) == pytest.approx(1)
    assert set(depths) == set(range(1, 7))
    assert pickle.loads(pickle.dumps(engine)).search(game, depth=6).lines == pickle.loads(pickle.dumps(report)).lines


def test_limits():
    engine = bagh.Engine()
    assert engine.search(bagh.Game(), nodes=500, searchmoves=["b2"]).best_move == "b2"
    assert engine.search(bagh.Game(), wtime=50, winc=1).best_move
    game = bagh.Game(captures=1, moves="b1")
    report = engine.search(game, mate=1)
    assert (report.best_move, report.mate, report.score) == ("a1c1", 1, None)
    game.push(report.best_move)
    assert engine.search(game, movetime=1).best_move is None


def test_what_is_refused():
    engine = bagh.Engine(level=2)
    before = engine.options
    for name, value, words in [("level", 9, "Level.*'9'"), ("colour", 1, "unknown option 'colour'"),
                               ("goats", 9, "a rule"), ("Ponder", True, "protocol alone")]:
        with pytest.raises(ValueError, match=words):
            engine.set_option(name, value)
    for limits, words in ({"depth": -1}, "depth"), ({"movetime": 0.5}, "movetime"), ({"searchmoves": ["a1"]}, "a1"):
        with pytest.raises(ValueError, match=words):
            engine.search(bagh.Game(), **limits)
    with pytest.raises(RuntimeError, match="is searching"):
        engine.search(bagh.Game(), depth=1, on_report=lambda _: engine.clear())
    assert engine.options == before and before["Level"] == "2"


def test_ctrl_c_and_stop_end_a_search(press_ctrl_c):
    engine = bagh.Engine(threads=2)
    with pytest.raises(KeyboardInterrupt):
        press_ctrl_c()
        engine.search(bagh.Game(), infinite=True)
    assert engine.search(bagh.Game(), infinite=True, on_report=lambda _: engine.stop()).best_move


def test_threads_may_share_an_engine():
    engine, games = bagh.Engine(), [bagh.Game(variant) for variant in bagh.variants()]
    with ThreadPoolExecutor(4) as pool:
        for game, report in zip(games, pool.map(lambda game: engine.search(game, depth=3), games)):
            assert report.best_move in game.legal_moves


def test_a_search_uses_tables_and_survives_bad_ones(tables, tmp_path):
    game = bagh.Game("hulimane")
    assert bagh.Engine(table_path=tables.path.parent).search(game, depth=1).value.verdict == "win"
    shutil.copy(__file__, tmp_path / tables.path.name)
    with pytest.warns(UserWarning, match="cannot use the tables"):
        report = bagh.Engine(table_path=tmp_path).search(game, depth=1)
    assert report.value is None and report.best_move


def test_a_bot_plays_a_match(program, variants_file):
    code = "import bagh, random; bagh.run_bot(lambda g, _: print('noise') or random.choice(g.legal_moves), 'mine')"
    lines = program("match", "--engine", f"cmd={shlex.join([sys.executable, '-c', code])}", "--engine", "cmd=greedy",
                    "--variants", variants_file, "--variant", "ring", "--repetition", "forbid", "--goats", 7,
                    "--games", 6, "--tc", "100+1", "--json").splitlines()
    assert [json.loads(lines[-1])[key] for key in ("name", "games", "forfeits")] == ["mine", 6, 0]
