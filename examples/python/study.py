"""A study on a Dask cluster. Worlds, scenes and matches travel as pickles, and the results are the
serial ones to the bit. Give Client the address of a scheduler to use more machines."""
import numpy as np
from distributed import Client

import bidama


def compressibility(world: bidama.World) -> float:
    return world.copy().measure(until=world.time + 50).compressibility


def chance_of_a_ball(scene: bidama.Scene) -> float:
    shots = bidama.play_shots(scene, cue_speed=np.linspace(4, 6, 500), rules="nine-ball", threads=1)
    return float(np.mean(shots.points > 0))


def shots_to_the_end(match: bidama.Match) -> int:
    match = match.copy()
    while match.turn.winner is None:
        match.play_computer("easy")
    return match.turn.shots


def main() -> None:
    gases = [bidama.World(bidama.new("gas", area_fraction=share)) for share in (0.2, 0.4, 0.6)]
    for gas in gases:
        gas.advance(until=10)
    racks = [bidama.new("nine-ball", seed=seed) for seed in range(3)]
    matches = [bidama.Match("nine-ball", seed=seed) for seed in range(3)]
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        spread = client.gather([client.map(compressibility, gases),
                                client.map(chance_of_a_ball, racks),
                                client.map(shots_to_the_end, matches)])
    serial = [list(map(compressibility, gases)), list(map(chance_of_a_ball, racks)),
              list(map(shots_to_the_end, matches))]
    print(*spread, sep="\n")
    print("equal to the serial results:", spread == serial)


if __name__ == "__main__":
    main()
