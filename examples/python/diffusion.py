"""Diffusion from unwrapped positions, and the pair correlation g(r) by freud."""
import freud
import numpy as np

import bidama

world = bidama.World(bidama.new("gas", balls=1024, area_fraction=0.3, seed=1))
world.advance(until=20)
frames = world.sample(np.linspace(20, 220, 41))
squares = ((frames.positions - frames.positions[0]) ** 2).sum(axis=2).mean(axis=1)
print(f"diffusion constant: {np.polyfit(frames.times, squares, 1)[0] / 4:.2f}")

assert world.periodic
box = freud.box.Box(*world.periodic, is2D=True)  # it is centered on the origin, and has a z
pairs = freud.density.RDF(bins=100, r_min=1, r_max=4)
for positions in frames.positions:
    pairs.compute((box, box.wrap(np.pad(positions, [(0, 0), (0, 1)]))), reset=False)
print(f"g(r) at contact: {pairs.rdf[0]:.2f}")
