"""Plays in the real XBoard. It needs a display of its own, and BAGH to name the program."""

import json
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Sequence

from xboard_driver import BAGH, PATIENCE, Window, private_environment

FILES = {"baghchal": 5, "aaduhuli": 6, "kaooa": 5, "liebre": 5}
SCORES = {"goats": "1-0", "tigers": "0-1", "draw": "1/2-1/2"}


class XboardTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="bagh test ")
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)

    def run_program(self, *command: str) -> str:
        return subprocess.run(command, cwd=self.home, env=private_environment(self.home), check=True, text=True,
                              stdout=subprocess.PIPE, timeout=PATIENCE).stdout

    def open(self, variant: str, side: str = "goats", xboard_options: Sequence[str] = ()) -> Window:
        options = ["--variant", variant, "--side", side, "--depth", "2", "--seconds", "60", "--quiet-limit", "40"]
        options += ["--tables", str(self.home / "my tables")]
        window = Window(self.home, FILES[variant], options, list(xboard_options))
        self.addCleanup(window.close)
        return window

    def check_match(self, variant: str) -> None:
        """Two whole games, which end as Bagh's referee says, and which XBoard can read back."""
        # Without a quiet limit, a drawn game can outlast the longest that XBoard holds.
        engine = f'"{BAGH}" --quiet-limit 40'
        self.run_program("/usr/games/xboard", "-fcp", engine, "-scp", engine, "-variant", variant, "-soundProgram", "",
                         *"-xlegal -ruleMoves 0 -repeatsToDraw 0 -mg 2 -tc 10 -inc 1 -depth 3 -matchPause 100".split(),
                         *"-sgf games.pgn -noGUI -xexit -saveSettingsOnExit false".split())
        results = re.findall(r'\[Result "(.*)"\]', (self.home / "games.pgn").read_text())
        answers = self.run_program(BAGH, "review", "--quiet-limit", "40", "--json", "--depth", "1", "games.pgn")
        reviews = [json.loads(line) for line in answers.splitlines()]
        self.assertEqual(len(results), 2)
        self.assertEqual([SCORES[review["result"]] for review in reviews], results)
        for review in reviews:
            self.assertIn(review["reason"],
                          ["captures", "goats_blocked", "tigers_trapped", "repetition", "quiet_limit"])

        # A game that is loaded at start-up comes before the engine has described the board.
        board = f"-boardWidth {FILES[variant]} -boardHeight 5 -holdingsSize 1 -pieceToCharTable .....G.....t.."
        window = self.open(variant, xboard_options=f"{board} -lgf games.pgn -lgi 1 -td 0".split())
        window.expect(re.escape(results[0]) + r" \{.*\}")
        self.assertEqual(len(re.findall("^usermove ", window.traffic(), re.MULTILINE)), len(reviews[0]["moves"]))
        self.assertNotIn("Illegal", window.traffic())

    def test_match_of_bagh_chal(self) -> None:
        self.check_match("baghchal")

    def test_match_of_aadu_huli(self) -> None:
        self.check_match("aaduhuli")

    def test_match_of_kaooa(self) -> None:
        self.check_match("kaooa")

    def test_match_of_liebre(self) -> None:
        self.check_match("liebre")

    def test_a_tiger_is_placed_from_its_hand(self) -> None:
        window = self.open("kaooa", "tigers")
        point = "c2" if window.expect("move G@..") != "move G@c2" else "c5"
        window.click("_5")
        window.expect("highlight .*Y.*")
        window.click(point)
        window.expect(f"usermove T@{point}")
        window.expect("move G@..")

    def check_goats(self, variant: str, hand: str, point: str, jump: str) -> None:
        """Places a goat where it is taken, takes that back, and analyses."""
        window = self.open(variant)
        window.expect("pong 1")
        window.click(hand)
        window.expect("highlight .*YYYYY.*")
        window.click(point)
        window.expect(f"usermove G@{point}")
        window.expect(f"move {jump}")
        window.press("ctrl+x")
        window.expect("remove")
        window.press("ctrl+a")
        window.expect("analyze")
        window.expect(r"3 -?\d+ \d+ \d+ G@.*")

    def test_goats_of_bagh_chal(self) -> None:
        self.check_goats("baghchal", "g1", "b1", "a1b1,b1c1")

    def test_goats_of_aadu_huli(self) -> None:
        self.check_goats("aaduhuli", "h1", "e4", "c5e4,e4e3")

    def check_jump(self, variant: str, hand: str, tiger: str, prey: str, landing: str) -> None:
        """Sets a goat out, jumps it, and hands the goats to the engine."""
        window = self.open(variant)
        window.expect("pong 1")
        window.click(hand)
        window.expect("highlight .*")
        window.press("ctrl+e")
        window.expect("force")
        window.click(prey)
        window.expect(f"usermove G@{prey}")
        window.click(tiger)
        window.expect("highlight .*C.*")
        window.click(prey)
        window.expect("highlight .*R.*")
        window.click(landing)
        window.expect(f"usermove {tiger}{prey},{prey}{landing}")
        window.press("ctrl+w")
        window.expect("move G@..")
        self.assertNotIn("Illegal", window.traffic())

    def test_jump_in_bagh_chal(self) -> None:
        self.check_jump("baghchal", "g1", "a1", "b2", "c3")

    def test_jump_from_the_apex_of_aadu_huli(self) -> None:
        self.check_jump("aaduhuli", "h1", "c5", "e4", "e3")

    def test_the_engine_opens_when_the_user_has_the_tigers(self) -> None:
        for variant in ("baghchal", "aaduhuli"):
            window = self.open(variant, "tigers")
            window.expect("move G@..")
            window.close()


if __name__ == "__main__":
    unittest.main()
