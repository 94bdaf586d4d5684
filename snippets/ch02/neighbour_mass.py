"""The mass between -L and L, for a kernel estimate and a nearest-neighbour estimate."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.integrate import cumulative_trapezoid

from labkit import BLUE, RED, figure
from prml.nonparametric import log_kernel_density, log_neighbour_density

X = np.random.default_rng(61).normal(size=(50, 1))
L = np.concatenate([[0], np.geomspace(0.01, 1e8, 1400)])
both_sides = np.concatenate([L, -L])[:, None]

fig, ax = figure(height=2.8)
for log_p, style, colour, name in [
    (log_neighbour_density(X, both_sides, 5), "-", RED, "5 neighbours"),
    (log_kernel_density(X, both_sides, 0.4), "--", BLUE, "Gaussian kernel"),
]:
    mass = cumulative_trapezoid(np.exp(log_p).reshape(2, -1).sum(axis=0), L)
    ax.semilogx(L[1:], mass, style, color=colour, label=name)
ax.set(xlabel="$L$", ylabel="mass", xlim=(0.01, 1e8), ylim=(0, None))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
