import copy
import json
import pickle
import random
from xml.etree import ElementTree

import pytest

import bagh


def random_game(variant, seed, plies=120, **rules):
    game, chooser = bagh.Game(variant, **rules), random.Random(seed)
    while game.result is None and game.plies < plies:
        game.push(chooser.choice(game.legal_moves))
    return game


def test_the_package_is_of_the_same_bagh(program):
    assert bagh.__version__ in program("--version").split()
    assert bagh.variants() == [json.loads(line)["name"] for line in program("variants", "--json").splitlines()]


@pytest.mark.parametrize("variant", bagh.variants())
@pytest.mark.parametrize("repetition, quiet_limit", [("draw", 0), ("forbid", 0), ("off", 12)])
def test_random_games_agree_with_the_program(program, variant, repetition, quiet_limit):
    commands, states = [], []
    for seed in range(2):
        game = random_game(variant, seed, repetition=repetition, quiet_limit=quiet_limit)
        while game.plies:
            commands.append(f"position startpos moves {' '.join(map(str, game.moves))}\nstate\n")
            states.append({
                "fen": game.fen(), "side": game.side, "phase": game.phase, "hand": game.hand, "captures": game.captured,
                "tigers_in_hand": game.tigers_in_hand, "result": game.result or "none", "reason": game.reason or "none",
                "tigers": sorted(game.tigers), "goats": sorted(set(game.goats)), "hanging": sorted(game.hanging),
                "trapped": sorted(game.trapped),
                "stacks": {point: game.goats.count(point) for point in game.goats if game.goats.count(point) > 1},
                "moves": sorted((str(m), m.origin, m.target, m.route, m.taken) for m in game.legal_moves),
            })
            game.pop()
    flags = ["--variant", variant, "--repetition", repetition, "--quiet-limit", quiet_limit]
    answers = [json.loads(line[6:]) for line in program(*flags, text="".join(commands)).splitlines()
               if line.startswith("state ")]
    assert len(answers) == len(states)
    for state, answer in zip(states, answers):
        answer["moves"] = [(m["move"], m["from"], m["to"], m["route"], m["taken"]) for m in answer["moves"]]
        assert state == {key: sorted(answer[key]) if isinstance(answer[key], list) else answer[key] for key in state}


def test_moves_go_by_their_names():
    game = bagh.Game(moves="C3 a1-b2")
    assert list(map(str, game.moves)) == ["c3", "a1b2"]
    assert "a1" in game.legal_moves and "c3" not in game.legal_moves
    move = game.parse("G@a1")
    assert {move: 1}["a1"] == 1 and move != game.parse("a2") and move is not None and move != 0
    game.push(pickle.loads(pickle.dumps(move)))
    assert game.pop() == move
    triangle = bagh.Game("hulimane")
    triangle.push(move)
    assert triangle.fen() == "T/3/3/G2 t 4 0"


def test_bad_input_gets_the_words_of_the_engine(program):
    game = bagh.Game(moves=["c3"])
    for text in "c3", "a1c3", "z9z8", "nonsense":
        with pytest.raises(ValueError) as refusal:
            game.push(text)
        assert str(refusal.value) in program(text=f"position startpos moves c3 {text}\n")
    for text in "", "\udc80", "a1\0a2":
        with pytest.raises(ValueError, match="bad move"):
            game.push(text)
    with pytest.raises(ValueError, match="illegal move 'c3'"):
        game.push(game.moves[0])
    for wrong in 7, b"a1a2":
        with pytest.raises(TypeError, match="a Move or its text"):
            game.push(wrong)
    assert game == bagh.Game(moves=["c3"])

    for words, make in {
        "unknown variant 'chess'": lambda: bagh.Game("chess"),
        "Repetition must be draw or forbid or off": lambda: bagh.Game(repetition="never"),
        "Goats.*'65'": lambda: bagh.Game(goats=65),
        "no-such.ini": lambda: bagh.Game(variants="no-such.ini"),
        "tigers": lambda: bagh.Game(fen="T4/5/5/5/5 g 20 0"),
        "bad FEN": lambda: bagh.Game(fen="\udc80"),
        "no move to take back": bagh.Game().pop,
        "the game is over": lambda: bagh.Game(captures=1, moves="b1 a1c1 a1"),
    }.items():
        with pytest.raises(ValueError, match=words):
            make()
    with pytest.raises(TypeError, match="no rule 'goat'"):
        bagh.Game(goat=3)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))])
def test_copies_keep_the_history(duplicate):
    game = bagh.Game("hulimane", "T/3/GGG/GG1 g 0 0", "b1c1 b4a3 c1b1 a3b4 b1c1 b4a3 c1b1")
    game.tags["White"] = "सीता"
    other = duplicate(game)
    assert type(other) is bagh.Game and other == game and other.tags == game.tags
    other.push("a3b4")
    other.tags.clear()
    assert (other.result, other.reason, other.legal_moves) == ("draw", "repetition", [])
    assert (game.result, game.plies, game.tags) == (None, 7, {"White": "सीता"})
    assert duplicate(other).result == "draw"


def test_a_file_of_one_variant_stands_for_it(variants_file, tmp_path):
    rules = bagh.Rules("ring", variants=variants_file, goats=5)
    assert bagh.Game(variants_file, goats=5).rules == bagh.Batch(str(variants_file), 1, goats=5).rules == rules
    path = tmp_path / "two.ini"
    path.write_text(variants_file.read_text() + variants_file.read_text().replace("[ring]", "[other]"))
    with pytest.raises(ValueError, match="adds ring, other; give a name"):
        bagh.Game(path)


def test_a_pickle_needs_no_variants_file(variants_file, tmp_path):
    path = tmp_path / "gone.ini"
    path.write_text(variants_file.read_text())
    game = random_game("ring", 1, 6, variants=path, repetition="forbid")
    assert bagh.variants(path)[-1] == "ring"
    path.unlink()
    other, rules = pickle.loads(pickle.dumps((game, game.rules)))
    assert other == game and other.legal_moves == game.legal_moves and rules == game.rules != bagh.Rules()


@pytest.mark.parametrize("variant", bagh.variants())
def test_records_come_back_whole(variant):
    game = random_game(variant, 3, quiet_limit=30)
    game.tags.update(White='a "quoted" name', Black="राम")
    other = bagh.Game.from_record(game.record())
    assert other == game and other.tags == game.tags


def test_records_of_other_people(tmp_path):
    path = tmp_path / "games"
    path.write_text('[White "Sita"]\n1. c3 {sound} (1. a3) a1b2 {bold} 0-1\n\n1. c3 c3 *\n\n1. G33 B1122 *\n', "utf-16")
    with pytest.raises(ValueError, match="game 2: line 4: illegal move 'c3'"):
        list(bagh.read_games(path))
    with pytest.warns(UserWarning, match="game 2"):
        first, last = bagh.read_games(path, skip_bad=True)
    assert last.moves == ["c3", "a5b4"]
    assert (first.tags, first.result, first.reason) == ({"White": "Sita"}, "tigers", "adjudication")
    assert pickle.loads(pickle.dumps(first)).record().endswith("1. c3 {sound} (1. a3) 1... a1b2 {bold} 0-1\n\n")
    first.pop()
    assert first.record().endswith("1. c3 {sound} (1. a3) *\n\n")
    first.adjudicate("draw")
    assert '[Result "1/2-1/2"]' in first.record()
    for name in "Result", "two words":
        first.tags = {name: "1-0"}
        with pytest.raises(ValueError, match=name):
            first.record()
    with pytest.raises(ValueError, match="holds 0 games"):
        bagh.Game.from_record("")


def test_a_game_that_goes_on_drops_the_tags_of_its_old_ending():
    game = bagh.Game.from_record('[Event "club"]\n[Termination "time"]\n\n1. c3 1-0\n')
    assert '[Termination "time"]' in game.record()
    game.push("a1a2")
    assert "Termination" not in game.record() and '[Event "club"]' in game.record()
    game.tags["Termination"] = "adjourned"
    assert '[Termination "adjourned"]' in game.record()


def test_a_game_draws_itself(program):
    game = bagh.Game(moves="c3 a1b2 a1")
    assert game.svg(arrows=["b2d4"]) == program("diagram", "startpos moves c3 a1b2 a1", "--arrow", "b2d4")
    assert ElementTree.fromstring(game._repr_svg_()).tag.endswith("svg")
    assert str(game) in program(text="position startpos moves c3 a1b2 a1\nd\n")
