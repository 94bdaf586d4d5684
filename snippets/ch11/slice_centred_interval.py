"""What goes wrong if the first interval is centred on the current point."""

import numpy as np
from numpy.typing import NDArray

from labkit import table
from prml.arrays import Array

rng = np.random.default_rng(0)
chains, w = 40000, 1.0


def inside(z: Array) -> NDArray[np.bool_]:
    """The density is flat on two pieces, so this is the slice at every height."""
    return ((z > 0) & (z < 0.1)) | ((z > 0.5) & (z < 0.9))


def update(z: Array, offset: Array | float) -> Array:
    low = z - w * offset
    high = low + w
    low, high = low - w * inside(low), high + w * inside(high)  # one step out always suffices
    new, waiting = z.copy(), np.arange(len(z))
    while len(waiting):
        star = new[waiting] = rng.uniform(low, high)
        left, miss = star < z[waiting], ~inside(star)
        low, high = np.where(left, star, low)[miss], np.where(left, high, star)[miss]
        waiting = waiting[miss]
    return new


rows = []
for name, centred in (("at random", False), ("centred", True)):
    z = rng.uniform(0, 0.5, chains)
    z += 0.4 * (z > 0.1)  # exact samples
    shares = [np.mean(z < 0.1)]
    for _ in range(10):
        z = update(z, 0.5 if centred else rng.random(chains))
        shares.append(np.mean(z < 0.1))
    rows.append([name, shares[0], shares[1], shares[10]])
table(["first interval", r"$\tau=0$", r"$\tau=1$", r"$\tau=10$"], rows, style=".2f")
