"""Poincaré sections of a circular billiard, which is regular, and a stadium, which is chaotic."""
import matplotlib.pyplot as plt
import numpy as np

import bidama
from bidama import Wall

figure, axes = plt.subplots(1, 2, figsize=(10, 4), sharey=True, layout="constrained")
for ax, name, half in zip(axes, ("circle", "stadium"), (0, 1)):
    walls = [Wall(center=(half, 0), radius=1, arc=(-90, 90)),
             Wall(center=(-half, 0), radius=1, arc=(90, 270))]
    walls += [Wall([(-half, y), (half, y)]) for y in (-1, 1) if half]
    # Balls that ignore their own layer are independent orbits, all run at once.
    starts = np.column_stack([np.zeros(9), np.linspace(0.1, 0.9, 9)])
    scene = bidama.Scene(starts, bidama.direction(11), radii=1e-3, layers=1, ignores=1 << 1,
                         walls=walls)
    hits = bidama.World(scene).advance(max_collisions=30_000, events=True).events

    (x, y), (nx, ny), (vx, vy) = hits["point"].T, hits["normal"].T, hits["velocity"].T
    sine = nx * vy - ny * vx  # of the angle of reflection
    ax.scatter(np.degrees(np.arctan2(y, x)), sine, c=hits["a"], s=0.3, cmap="tab10")
    ax.set(title=name, xlabel="place on the wall, in degrees", ylim=(-1, 1))
    print(f"{name}: along one orbit, the sine's deviation is {sine[hits['a'] == 0].std():.3f}")
axes[0].set_ylabel("sine of the angle of reflection")
figure.savefig("stadium.png")
