"""Gibbs sampling on two discs, along the axes and along the diagonals."""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.patches import Circle

from labkit import BLUE, RED, figure
from prml.arrays import Array

rng = np.random.default_rng(3)
centres, radii = np.array([[1.1, 1.0], [3.0, 2.7]]), np.array([0.8, 0.6])


def update(z: Array, direction: Array) -> Array:
    """A uniform point on the chords that the line through z cuts from the discs."""
    middle = (centres - z) @ direction
    half = np.sqrt(np.maximum(radii**2 - np.sum((centres - z) ** 2, axis=1) + middle**2, 0))
    k = int(rng.random() * half.sum() > half[0])
    return z + float(middle[k] + half[k] * rng.uniform(-1, 1)) * direction


_, axes = figure(1, 2, height=2.7, sharey=True)
bases = {"along the axes": np.eye(2), "along the diagonals": np.array([[1, 1], [-1, 1]]) / 2**0.5}
for ax, (name, basis) in zip(axes, bases.items(), strict=True):
    path = [centres[0]]
    for tau in range(10000):
        path.append(update(path[-1], basis[tau % 2]))
    z = np.array(path)
    for centre, radius in zip(centres, radii, strict=True):
        ax.add_patch(Circle(centre, radius, color=BLUE, alpha=0.25, lw=0))
    ax.plot(*z[:41].T, color=RED, lw=0.8)
    ax.text(2.1, 0.3, f"{np.mean(z[:, 0] < 2):.0%}")
    ax.set(title=name, xlabel="$z_1$", xlim=(0, 4), ylim=(0, 3.6), aspect="equal")
    ax.set(xticks=[], yticks=[])
axes[0].set_ylabel("$z_2$")
plt.show()
