"""Twenty points from the clutter model, and the factors that two of them contribute."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, INK, figure
from prml.clutter import Clutter
from prml.gaussian import normal

model = Clutter()
X = model.sample([2], 20, np.random.default_rng(2))
grid = np.linspace(-9, 9, 361)

_, (top, bottom) = figure(2, 1, height=4.2)
top.plot(grid, (1 - model.w) * normal(grid, 2, 1), color=GREEN, label="signal")
top.plot(grid, model.w * normal(grid, 0, model.a), "--", color=GREY, label="clutter")
top.plot(X, np.full(20, -0.02), "|", color=INK, ms=9)
top.set(xlabel="$x$", ylabel="density", yticks=[0, 0.1, 0.2], ylim=(-0.04, 0.22))
top.legend(loc="upper left")
for x, style in [(X.min(), ":"), (np.sort(X[:, 0])[10], "-")]:
    f = np.exp(model.log_likelihood([[x]], grid[:, None]))
    bottom.plot(grid, f, style, color=BLUE, label=f"$x_n={x:.1f}$")
bottom.set(xlabel=r"$\theta$", ylabel=r"$f_n(\theta)$", ylim=(0, 0.36))
bottom.legend(loc="upper center", ncols=2)
plt.show()
