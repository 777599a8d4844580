"""What the two environments share."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._checks import whole
from ._game import Game
from ._rules import PLANES, Rules

SIDES = ("goats", "tigers")
RENDER_MODES = ["ansi", "human"]


class Episode:
    """A game that is played by actions."""

    def __init__(self, rules: Rules, max_plies: int, illegal: str, render_mode: str | None) -> None:
        if illegal not in ("lose", "raise"):
            raise ValueError(f"illegal must be 'lose' or 'raise', not {illegal!r}")
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode must be None, 'ansi' or 'human', not {render_mode!r}")
        self.rules = rules
        self._max_plies = whole("max_plies", max_plies, 0, 1 << 31)
        self._raises = illegal == "raise"
        self._render_mode = render_mode
        self.restart(None)

    def restart(self, options: dict[str, Any] | None) -> None:
        game = Game(self.rules, (options or {}).get("fen"))
        if game.result:
            raise ValueError(f"the game is over ({game.reason})")
        self.game = game
        self._chain: list[int] = []
        self._refusal: str | None = None

    def observation_space(self) -> spaces.Box:
        most = max(self.rules.goats, self.rules.tigers)
        return spaces.Box(0, most, (len(PLANES), len(self.rules.points)), np.int8)

    def observe(self) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
        """The mask is of the type that a space's `sample` takes."""
        observation, mask = self.game.observe(self._chain)
        return observation, (mask & (not self.over)).astype(np.int8)

    def act(self, action: Any) -> None:
        chain = [*self._chain, np.asarray(action).item().__index__()]
        try:
            move = self.game.move_of(chain)
        except ValueError as refusal:
            if self._raises:
                raise
            self._refusal = str(refusal)
            self.game.adjudicate(SIDES[1 - SIDES.index(self.game.side)])
            return
        self._chain = [] if move else chain
        if move:
            self.game.push(move)

    @property
    def terminated(self) -> bool:
        return self.game.result is not None

    @property
    def truncated(self) -> bool:
        return not self.terminated and 0 < self._max_plies <= self.game.plies

    @property
    def over(self) -> bool:
        return self.terminated or self.truncated

    def reward(self, side: str) -> float:
        return 0.0 if self.game.result not in SIDES else 1.0 if self.game.result == side else -1.0

    def info(self) -> dict[str, Any]:
        return {"fen": self.game.fen(), **({"illegal": self._refusal} if self._refusal else {})}

    def render(self) -> str | None:
        if self._render_mode == "human":
            print(self.game)
        return str(self.game) if self._render_mode == "ansi" else None
