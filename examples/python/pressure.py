"""The pressure of hard discs, beside the equation of state of Kolafa and Rottner (2006)."""
import bidama

PUBLISHED = {0.3: 2.063261, 0.5: 4.106364, 0.6: 6.455337}  # Z = P A / (N kT), by area fraction

print("area fraction  measured  published")
for fraction, published in PUBLISHED.items():
    world = bidama.World(bidama.new("gas", balls=4096, area_fraction=fraction, seed=1))
    world.advance(max_collisions=400_000)  # so that the starting lattice melts
    measured = world.measure(until=world.time + 60).compressibility
    print(f"{fraction:13}  {measured:8.4f}  {published:9.4f}")
