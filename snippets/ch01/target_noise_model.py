"""The model (1.60): at each input, a Gaussian over the target, centred on the curve."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, ORANGE, RED, figure
from labkit.data import noisy_sine
from prml.basis import polynomial
from prml.gaussian import normal
from prml.regression import least_squares

x, t = noisy_sine(10, np.random.default_rng(11))
w = least_squares(polynomial(x, 3), t)
variance = np.mean((polynomial(x, 3) @ w - t) ** 2)  # (1.63)
grid = np.linspace(0, 1, 200)

fig, ax = figure()
ax.plot(grid, polynomial(grid, 3) @ w, color=RED, label=r"$y(x,\mathbf{w}_\mathrm{ML})$")
for k, x0 in enumerate([0.16, 0.49, 0.82]):
    centre = (polynomial([x0], 3) @ w)[0]
    targets = centre + np.sqrt(variance) * np.linspace(-3.3, 3.3, 100)
    bell = x0 + 0.05 * normal(targets, centre, variance)  # (1.64), turned on its side
    ax.vlines(x0, targets[0], targets[-1], color=GREY, lw=1)
    ax.fill_betweenx(targets, x0, bell, color=ORANGE, alpha=0.45, label=None if k else "$p(t|x)$")
ax.plot(x, t, "o", color=BLUE, label="data")
ax.set(xlabel="$x$", ylabel="$t$", ylim=(-1.9, 1.9))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
