"""Batched self-play at Hokm that learns to beat `random`: python examples/self_play.py [ROUNDS]

The policy is one matrix from observations to actions, trained by REINFORCE. It needs the extra
`fast`.
"""

import sys

import numpy as np

from cardtable.fast import batch

GAMES, STEPS, RATE = 256, 53, 150


def chances(weights, steps):
    scores = np.where(steps.action_mask, steps.observation @ weights, -np.inf)
    odds = np.exp(scores - scores.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True)


def pick(shares, rng):
    return (shares / rng.exponential(size=shares.shape)).argmax(1)


def play(games, policies, rng):
    """One hand of each game, with a policy for each side. Returns the moves and the rewards."""
    steps, moves = games.reset(), []
    playing, rewards = np.ones(games.size, bool), np.zeros((games.size, games.players))
    for _ in range(STEPS):
        side = steps.to_act % 2
        shares = np.where(side[:, None], *(chances(each, steps) for each in policies[::-1]))
        actions = pick(shares, rng)
        moves.append((steps.observation, np.eye(games.actions)[actions] - shares, side, playing))
        steps = games.step(actions)
        rewards += steps.rewards * playing[:, None]
        playing = playing & ~steps.done
    return moves, rewards


def train(rounds):
    games, rng = batch("hokm", GAMES, seed=1), np.random.default_rng(1)
    weights = np.zeros((games.features, games.actions), np.float32)
    for _ in range(rounds):
        moves, rewards = play(games, (weights, weights), rng)
        first_side = np.sign(rewards[:, 0] - rewards[:, 1])
        first_side -= first_side.mean()
        for seen, surprise, side, playing in moves:
            gain = first_side * (1 - 2 * side) * playing
            weights += RATE / GAMES / STEPS * seen.T @ (surprise * gain[:, None]).astype(np.float32)
    return weights


def share_won(weights):
    """Against a pair that plays at random, as each side in turn."""
    games, rng, blank = batch("hokm", 1000, seed=2), np.random.default_rng(2), weights * 0
    first = play(games, (weights, blank), rng)[1][:, 0]
    second = play(games, (blank, weights), rng)[1][:, 1]
    return (np.concatenate([first, second]) > 0).mean()


if __name__ == "__main__":
    print(f"won {share_won(train(int(sys.argv[1]) if sys.argv[1:] else 200)):.0%} of the hands")
