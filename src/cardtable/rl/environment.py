"""One hand as a PettingZoo episode. An agent steps until only one move fits what it has picked."""

from contextlib import suppress
from secrets import token_hex
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from cardtable.core.actions import IllegalAction, Misdeal
from cardtable.core.hand import Hand, View
from cardtable.core.shuffle import shuffled_deck
from cardtable.games import new_hand
from cardtable.games.encodings import ENCODINGS, Moves, episodes_of, flags

Observation = dict[str, np.ndarray[Any, Any]]


class CardEnv(AECEnv):  # type: ignore[misc]
    """A PettingZoo AEC environment in which each episode is one hand. `env` makes one.

    Agent `player_N` has seat N. Rewards are the hand's payoffs, and come at its end. A move of
    several cards can take several steps: the agent picks until only one legal move fits.
    """

    agent_selection: str
    _picked: tuple[int, ...]
    _moves: Moves

    def __init__(self, game: str, render_mode: str | None = None, **options: Any) -> None:
        super().__init__()
        options, players, actions, size = episodes_of(game, options)
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be 'ansi' or None, not {render_mode!r:.40}")
        self.metadata = {"name": f"{game}_v0", "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode = render_mode
        self._game, self._options, self._encoding = game, options, ENCODINGS[game]
        self._seed, self._deals = token_hex(16), 0
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.state_space = spaces.Box(0, 1, (players * size,), np.float32)
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def __getattr__(self, name: str) -> Any:
        if name in ("agents", "agent_selection", "terminations", "_hand"):
            raise AttributeError("no hand is dealt yet: call reset() first")
        return super().__getattribute__(name)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal the next hand. A `seed` fixes this deal and later ones. `options` is ignored."""
        if seed is not None:
            self._seed, self._deals = str(seed), 0
        self._hand = self._deal()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._open_turn()

    def view(self, agent: str) -> View:
        """The library's view for an agent's seat."""
        return self._hand.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        """The `observation` that the agent's seat may know, and its `action_mask`."""
        view, numbers = self.view(agent), range(self._encoding.actions)
        picked, offered = (self._picked, self._offered()) if view.legal else ((), [])
        features = self._encoding.features(view) + flags(picked, numbers)
        return {
            "observation": np.array(features, np.float32),
            "action_mask": np.array(flags(offered, numbers), np.int8),
        }

    def state(self) -> np.ndarray[Any, Any]:
        """Every agent's observation, end to end. It shows all hands, so it is for a critic only."""
        return np.concatenate(
            [self.observe(agent)["observation"] for agent in self.possible_agents]
        )

    def step(self, action: int | None) -> None:
        """Pick an action number for the agent to act.

        Raises `IllegalAction`, and changes nothing, if the mask rules the action out.
        """
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or action not in self._offered():
            raise IllegalAction(f"action {action!r:.40} is masked: choose from {self._offered()}")
        place = len(self._picked)
        self._picked += (int(action),)
        self._moves = {steps: move for steps, move in self._moves.items() if steps[place] == action}
        if len(self._moves) == 1:
            self._hand.apply(*self._moves.values())
            self._open_turn()

    def render(self) -> str | None:
        """Return the hand so far as a spectator saw it, or `None` if there is no render mode."""
        return "\n".join(map(repr, self._hand.view(None).events)) if self.render_mode else None

    def close(self) -> None:
        """Do nothing: the environment holds nothing open."""

    def _deal(self) -> Hand:
        while True:
            deck = shuffled_deck(self._seed, self._deals)
            self._deals += 1
            with suppress(Misdeal):
                return new_hand(self._game, deck=deck, **self._options)

    def _offered(self) -> list[int]:
        return sorted({steps[len(self._picked)] for steps in self._moves})

    def _open_turn(self) -> None:
        self._picked, self._moves = (), {}
        if (seat := self._hand.to_act) is not None:
            self.agent_selection = self.possible_agents[seat]
            self._moves = self._encoding.moves(self._hand.view(seat))
        elif payoffs := self._hand.payoffs:
            self.rewards = dict(zip(self.agents, payoffs, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()


def env(game: str, render_mode: str | None = None, **options: Any) -> CardEnv:
    """Make a PettingZoo AEC environment for `game`: `holdem`, `hokm` or `pasur`.

    `render_mode` is `"ansi"` or `None`. `options` go to `new_hand`; hold'em takes only `stacks`,
    `blinds`, `ante`, `button` and `limit`. Raises `ValueError` for another game or a bad option.
    """
    return CardEnv(game, render_mode, **options)
