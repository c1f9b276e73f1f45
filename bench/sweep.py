"""Times `bidama sweep` on one thread and on two, by the wall clock.

usage: python3 bench/sweep.py BIDAMA
"""

import json
import subprocess
import sys
import time

SHOTS = 20000
ROUNDS = 3


def time_sweep(program: str, scene: bytes, threads: int) -> float:
    aim = json.loads(scene)["strike"]["direction"]
    command = [program, "sweep", "-", "--threads", str(threads),
               "--direction", f"{aim - 1}:{aim + 1}:{SHOTS}"]
    began = time.perf_counter()
    subprocess.run(command, input=scene, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    program = sys.argv[1]
    scene = subprocess.check_output([program, "new", "eight-ball", "--seed", "1"])
    rounds = [[time_sweep(program, scene, threads) for threads in (1, 2)] for _ in range(ROUNDS)]
    one, two = (min(times) for times in zip(*rounds))
    print("\n## A sweep of breaks on two cores\n")
    print("| one thread, shots a second | two threads | ratio |\n|---|---|---|")
    print(f"| {SHOTS / one:.0f} | {SHOTS / two:.0f} | {one / two:.2f} |")


if __name__ == "__main__":
    main()
