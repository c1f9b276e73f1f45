"""A player that tries 2,160 strokes a turn and takes the best, against the easy opponent.

It plays the very stroke that it tried, while the computer's hand is unsteady.
"""
import numpy as np

import bidama

GAMES = 10


def take_turn(match: bidama.Match) -> None:
    if match.turn.question:
        match.choose("accept")
        return
    shots = bidama.play_shots(match, direction=np.arange(0, 360, 0.5)[:, None], cue_speed=[1, 2, 4])
    value = np.where(shots.foul, -1, shots.points + 10 * shots.pocketed[..., 9])
    match.play(**shots.stroke(np.unravel_index(value.argmax(), value.shape)))


wins = 0
for seed in range(GAMES):
    match = bidama.Match("nine-ball", seed=seed, breaker=seed % 2)
    while match.turn.winner is None:
        if match.turn.player == 0:
            take_turn(match)
        else:
            match.play_computer("easy")
    wins += match.turn.winner == 0
print(f"the search won {wins} of {GAMES} games")
