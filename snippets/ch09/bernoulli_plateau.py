"""The closer the starting means, the longer EM waits on the one-component plateau."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure
from prml.bernoulli_mixture import Mixture, em, log_mixture, sample

rng = np.random.default_rng(0)
N, D, pi = 400, 6, np.array([0.5, 0.5])
X = sample(Mixture(pi, np.array([[0.75] * D, [0.25] * D])), N, rng)[0]
direction = rng.uniform(-1, 1, (2, D))
plateau = log_mixture(X, Mixture(pi, np.tile(X.mean(axis=0), (2, 1)))).mean()

fig, ax = figure()
ax.axhline(plateau, color=GREY, ls=":")
for power, colour, marker in (1, BLUE, "o"), (4, GREEN, "s"), (7, RED, "^"):
    fit = em(X, Mixture(pi, 0.4 + 10.0**-power * direction), tolerance=0, max_iterations=30)
    label = rf"$\epsilon=10^{{-{power}}}$"
    ax.plot(fit.objective / N, marker=marker, markersize=3.5, color=colour, label=label)
ax.set(xlabel="iteration", ylabel="log likelihood per point")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
