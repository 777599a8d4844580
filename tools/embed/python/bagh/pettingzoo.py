"""A PettingZoo environment, in which the agents "goats" and "tigers" take turns.

    env = bagh.pettingzoo.env("aaduhuli", repetition="forbid")
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ._episode import RENDER_MODES, SIDES, Episode
from ._game import Game
from ._rules import RuleOptions, Rules, Variant

if TYPE_CHECKING:
    from typing_extensions import Unpack


class BaghEnv(AECEnv):  # type: ignore[misc, type-arg, unused-ignore]
    """An agent sees `{"observation": ..., "action_mask": ...}`, as in a row of `bagh.Batch`.

    The tigers act again while a chain goes on. The rewards are 1, 0 or -1, at the end. `reset(options={"fen": ...})`
    sets the start.
    """

    metadata = {"name": "bagh_v0", "render_modes": RENDER_MODES, "is_parallelizable": False, "render_fps": 1}

    def __init__(self, variant: Variant = "baghchal", *, max_plies: int = 400, illegal: str = "lose",
                 render_mode: str | None = None, **rules: Unpack[RuleOptions]) -> None:
        """A game is truncated at `max_plies`, unless that is 0.

        An illegal action loses, with the reason in `info["illegal"]`, or with `illegal="raise"` raises `ValueError` and
        changes nothing.
        """
        super().__init__()
        self._episode = Episode(Rules(variant, **rules), max_plies, illegal, render_mode)
        self.render_mode = render_mode
        self.possible_agents = list(SIDES)
        count = len(self._episode.rules.actions)
        self.action_spaces: dict[str, spaces.Space[Any]] = {side: spaces.Discrete(count) for side in SIDES}
        self.observation_spaces = {
            side: spaces.Dict(observation=self._episode.observation_space(),
                              action_mask=spaces.Box(0, 1, (count,), np.int8))
            for side in SIDES
        }

    @property
    def game(self) -> Game:
        """A copy of the game so far."""
        return self._episode.game.copy()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Nothing in the game is random, so the seed has no effect."""
        self._episode.restart(options)
        self.agents = list(SIDES)
        self._follow_episode()

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        observation, mask = self._episode.observe()
        return {"observation": observation, "action_mask": mask if agent == self._episode.game.side else 0 * mask}

    def step(self, action: Any) -> None:
        if self._episode.over:
            self._was_dead_step(action)
            return
        self._episode.act(action)
        self._follow_episode()

    def render(self) -> str | None:
        return self._episode.render()

    def close(self) -> None:
        """There is nothing to release."""

    def _follow_episode(self) -> None:
        episode = self._episode
        self.agent_selection = episode.game.side
        self.rewards = {side: episode.reward(side) for side in SIDES}
        self._cumulative_rewards = dict(self.rewards)  # Only the last step has any.
        self.terminations = dict.fromkeys(SIDES, episode.terminated)
        self.truncations = dict.fromkeys(SIDES, episode.truncated)
        self.infos = {side: episode.info() for side in SIDES}
        if self.render_mode == "human":
            self.render()


raw_env = BaghEnv


def env(variant: Variant = "baghchal", **options: Any) -> Any:
    """A `BaghEnv` in PettingZoo's wrapper that checks the order of calls."""
    return OrderEnforcingWrapper(BaghEnv(variant, **options))
