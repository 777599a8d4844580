"""A Gymnasium environment, in which the agent plays one side and Bagh the other.

    env = gymnasium.make("bagh.gymnasium:Bagh-v0", variant="aaduhuli", side="tigers", level=2)
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._checks import whole
from ._engine import Engine
from ._episode import RENDER_MODES, SIDES, Episode
from ._game import Game
from ._rules import RuleOptions, Rules, Variant

if TYPE_CHECKING:
    from typing_extensions import Unpack

Observation = NDArray[np.int8]


class BaghEnv(gymnasium.Env[Observation, np.int64]):
    """Observations and actions are those of a row of `bagh.Batch`. The reward is 1, 0 or -1, at the end.

    `info` holds the `action_mask`, the `fen` and the agent's `side`. `reset(options={"fen": ...})` sets the start.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}

    def __init__(self, variant: Variant = "baghchal", *, side: str = "goats", level: int = 1, nodes: int = 20_000,
                 engine_options: Mapping[str, object] | None = None, max_plies: int = 400, illegal: str = "lose",
                 render_mode: str | None = None, **rules: Unpack[RuleOptions]) -> None:
        """`side` is the agent's: "goats", "tigers", or "either" for a toss at each reset.

        `level` is from 1 to 5, where it searches `nodes` for a move, and uses any tables. A game is truncated at
        `max_plies`, unless that is 0. An illegal action loses, with the reason in `info["illegal"]`, or with
        `illegal="raise"` raises `ValueError` and changes nothing.
        """
        if side not in (*SIDES, "either"):
            raise ValueError(f"side must be 'goats', 'tigers' or 'either', not {side!r}")
        self._episode = Episode(Rules(variant, **rules), max_plies, illegal, render_mode)
        self._engine = Engine({"Level": level, "Hash": 1, "Variety": True, **(engine_options or {})})
        self._nodes = whole("nodes", nodes, 1, 1 << 62) if self._engine.options["Level"] == "5" else None
        self._sides = SIDES if side == "either" else (side,)
        self._side = self._sides[0]
        self._ended = False
        self.render_mode = render_mode
        self.observation_space = self._episode.observation_space()
        self.action_space = gymnasium.spaces.Discrete(len(self._episode.rules.actions))

    @property
    def game(self) -> Game:
        """A copy of the game so far."""
        return self._episode.game.copy()

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._episode.restart(options)
        self._side = self._sides[self.np_random.integers(len(self._sides))]
        self._engine.set_option("Seed", self.np_random.integers(1, 1 << 31))
        self._engine.clear()
        self._ended = False
        return self._answer()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode = self._episode
        if not episode.over:
            episode.act(action)
        observation, info = self._answer()
        reward = 0.0 if self._ended else episode.reward(self._side)
        self._ended = episode.over
        return observation, reward, episode.terminated, episode.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that Stable-Baselines3's MaskablePPO asks for."""
        return self._episode.observe()[1].astype(np.bool_)

    def render(self) -> Any:
        return self._episode.render()

    def _answer(self) -> tuple[Observation, dict[str, Any]]:
        """Lets Bagh move, if it is its turn."""
        episode = self._episode
        if not episode.over and episode.game.side != self._side:
            # The weak levels stop by themselves.
            report = self._engine.search(episode.game, nodes=self._nodes, infinite=self._nodes is None)
            episode.game.push(report.pv[0])
        if self.render_mode == "human":
            self.render()
        observation, mask = episode.observe()
        return observation, {"action_mask": mask, "side": self._side, **episode.info()}


gymnasium.register("Bagh-v0", entry_point="bagh.gymnasium:BaghEnv")
