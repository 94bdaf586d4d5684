"""Radial basis functions through every noisy point, and a small network fitted to them."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, PURPLE, RED, figure
from labkit.data import noisy_sine
from prml.kernel_regression import dual_coefficients
from prml.kernels import gaussian
from prml.regression import least_squares

x, t = noisy_sine(20, np.random.default_rng(11))
X, grid, centres = x[:, None], np.linspace(0, 1, 400)[:, None], np.linspace(0, 1, 5)[:, None]
narrow, wide = gaussian(0.05), gaussian(0.25)
exact = narrow(grid, X) @ dual_coefficients(narrow, X, t, lam=0)  # (6.38)
network = wide(grid, centres) @ least_squares(wide(X, centres), t)

fig, ax = figure()
ax.plot(grid, np.sin(2 * np.pi * grid), "--", color=GREEN, label=r"$\sin 2\pi x$")
ax.plot(grid, exact, color=RED, lw=1, label="20 centres")
ax.plot(grid, network, "-.", color=PURPLE, lw=2.2, label="5 centres")
ax.plot(x, t, "o", color=BLUE)
ax.set(xlabel="$x$", ylabel="$t$")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
