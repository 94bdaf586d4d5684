"""Two ways to draw a single answer from a mixture density network."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import GREY, RED, figure
from prml.density_network import fit, folded_curve

rng = np.random.default_rng(0)
X, T = folded_curve(300, rng)
x = np.linspace(0, 1, 200)
p = fit(X, T, M=5, K=3, rng=rng).at(x[:, None])
mean, s, dominant = p.mean()[:, 0], np.sqrt(p.variance()), p.dominant_mean()[:, 0]

fig, (left, right) = figure(1, 2, sharey=True)
for ax, title in (left, "mean"), (right, "dominant component"):
    ax.plot(X, T, ".", color=GREY, markersize=2)
    ax.set(xlabel="$x$", title=title, xlim=(-0.05, 1.05))
left.plot(x, mean, color=RED)
left.fill_between(x, mean - s, mean + s, color=RED, alpha=0.2)
right.plot(x, dominant, ".", color=RED, markersize=3)
left.set_ylabel("$t$")
plt.show()
