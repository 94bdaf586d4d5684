"""Laplace approximations to a density with two peaks, from two starting points."""

import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import ArrayLike

from labkit import BLUE, GREEN, RED, figure, hessian
from labkit import gradient as slope
from prml.arrays import Array
from prml.gaussian import normal
from prml.laplace import laplace


def f(z: ArrayLike) -> Array:
    return 0.2 * normal(z, -2, 0.15**2) + 0.8 * normal(z, 1.5, 1)


def log_f(z: Array) -> float:
    return float(np.log(f(z[0])))


z = np.linspace(-3.5, 5, 600)
fig, ax = figure(height=2.8)
ax.fill_between(z, f(z), color=BLUE, alpha=0.25, lw=0, label="$f(z)$")
for start, dashes, colour in [(-1.9, "--", RED), (0.5, "-", GREEN)]:
    q = laplace(log_f, lambda z: slope(log_f, z), lambda z: hessian(log_f, z), [start])
    Z = np.exp(q.log_Z)
    ax.plot(z, Z * normal(z, q.z0, 1 / q.A[0]), dashes, color=colour, label=rf"$Z\simeq{Z:.2f}$")
ax.set(xlabel="$z$")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
