"""Bagh Chal, Aadu Huli and the other games of tigers and goats, at native speed and with exact values.

`Game` is the referee, `Engine` searches, `Tables` knows perfect play, and `Batch` steps many games at once. Bad input
raises `ValueError`. The modules `bagh.gymnasium` and `bagh.pettingzoo` hold environments for those libraries, and
`python -m bagh.example` trains an agent.
"""

from . import _native
from ._batch import Batch
from ._bot import run_bot
from ._engine import Engine, Line, Report
from ._game import Game, parse_games, read_games
from ._native import Move
from ._rules import PLANES, RuleOptions, Rules, Symmetry, variants
from ._tables import ILLEGAL, Labels, Tables, Value

__version__: str = _native.version

__all__ = [
    "ILLEGAL", "PLANES", "Batch", "Engine", "Game", "Labels", "Line", "Move", "Report", "RuleOptions", "Rules",
    "Symmetry", "Tables", "Value", "parse_games", "read_games", "run_bot", "variants",
]
