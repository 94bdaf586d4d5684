"""A line and a parabola explain six points about equally well, and disagree further out."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, INK, RED, figure
from prml.basis import polynomial
from prml.bayes_regression import isotropic_prior, posterior, predictive
from prml.evidence import log_evidence, model_posterior
from prml.gaussian import normal

x = np.linspace(-1, 1, 6)
t = np.array([-0.3, -0.33, -0.2, 0.02, 0.27, 0.71])
alpha, beta, query = 0.01, 100.0, 2.5
grid, targets = np.linspace(-1.1, query, 100), np.linspace(-1, 5, 300)
shares = model_posterior([log_evidence(polynomial(x, M), t, alpha, beta) for M in (1, 2)])

fig, (left, right) = figure(1, 2, sharey=True, width_ratios=[3, 2])
mixture = np.zeros(300)
for M, share, colour, dashes, name in [
    (1, shares[0], BLUE, "--", "line"),
    (2, shares[1], GREEN, ":", "parabola"),
]:
    weights = posterior(isotropic_prior(M + 1, alpha), polynomial(x, M), t, beta)
    mean, variance = predictive(weights, polynomial(grid, M), beta)
    left.plot(grid, mean, dashes, color=colour, label=name)
    mixture += share * normal(targets, mean[-1], variance[-1])  # (3.67)
left.plot(x, t, "o", color=INK)
left.axvline(query, color=GREY, lw=1)
left.set(xlabel="$x$", ylabel="$t$", ylim=(-1, 5))
right.fill_betweenx(targets, mixture, color=RED, alpha=0.6, lw=0, label="mixture")
right.set(xlabel="density")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
