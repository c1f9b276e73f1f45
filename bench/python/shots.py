"""Times 100,000 judged shots from Python and by `bidama sweep`, and checks that they agree.

usage: python3 bench/python/shots.py BIDAMA
"""
import csv
import io
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median
from typing import TypeVar

import bidama

SHOTS = 100_000
ROUNDS = 5  # in turns, of which the medians count
Result = TypeVar("Result")


def clocks() -> tuple[float, float]:
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return time.perf_counter(), sum(usage.ru_utime + usage.ru_stime for usage in usages)


def timed(work: Callable[[], Result]) -> tuple[Result, float, float]:
    before, result, after = clocks(), work(), clocks()
    return result, after[0] - before[0], after[1] - before[1]


def compare(program: str, threads: int) -> str:
    scene = bidama.new("nine-ball", scatter=True, seed=1)
    command = [program, "sweep", "-", "--rules", "nine-ball", "--threads", str(threads),
               "--direction", f"0:360:{SHOTS}", "--cue-speed", "2"]
    figures = []
    for _ in range(ROUNDS):
        printed, *theirs = timed(lambda: subprocess.check_output(command, input=scene.to_json(),
                                                                 text=True))
        rows = list(csv.DictReader(io.StringIO(printed)))
        angles = [float(row["direction"]) for row in rows]
        shots, *ours = timed(lambda: bidama.play_shots(scene, direction=angles, cue_speed=2,
                                                       rules="nine-ball", threads=threads))
        if shots.time.tolist() != [float(row["time"]) for row in rows]:
            sys.exit("the results differ")
        figures.append((SHOTS / theirs[0], SHOTS / ours[0],
                        theirs[0] / ours[0], theirs[1] / ours[1]))
    return "| {} | {:.0f} | {:.0f} | {:.2f} | {:.2f} |".format(threads, *map(median, zip(*figures)))


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print("\n## Judged nine-ball shots a second\n")
    print("| threads | `bidama sweep` | `play_shots` | ratio | by CPU time |")
    print("|---|---|---|---|---|")
    for threads in 1, 2:
        print(compare(sys.argv[1], threads))


if __name__ == "__main__":
    main()
