"""A Galton board, and the histogram of its bins beside a normal curve."""
import matplotlib.pyplot as plt
import numpy as np

import bidama

world = bidama.World(bidama.new("galton", balls=300))
world.advance(until=60)
bins = np.round(world.positions[:, 0] / 4)  # they are 4 wide, and the middle one is at 0
mean, deviation = bins.mean(), bins.std()
print(f"{len(bins)} marbles: mean bin {mean:.2f}, deviation {deviation:.2f}")

figure, (board, histogram) = plt.subplots(1, 2, figsize=(10, 5), layout="constrained")
world.plot(board)
histogram.hist(bins, np.arange(-9.5, 10), density=True, rwidth=0.9)
x = np.linspace(-9.5, 9.5, 200)
histogram.plot(x, np.exp(-((x - mean) / deviation) ** 2 / 2) / (deviation * np.sqrt(2 * np.pi)))
histogram.set(xlabel="bin", ylabel="share of the marbles")
figure.savefig("galton.png")
