"""Four models with the same evidence, ranked by their mean-field bounds."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import GREEN, RED, figure
from prml.gaussian import normal
from prml.mean_field import factorised_gaussian, gaussian_kl, model_posterior

x, beta = 0.8, 4.0
models = [1, 2, 3, 4]


def bound(m: int) -> float:
    Lambda = m * np.eye(m) + beta  # the posterior precision of z_1, ..., z_m
    Sigma = np.linalg.inv(Lambda)
    mu = Sigma @ np.full(m, beta * x)
    path, variances = factorised_gaussian(mu, Lambda, np.zeros(m), sweeps=50)
    gap = gaussian_kl(path[-1], np.diag(variances), mu, Sigma)
    return float(np.log(normal(x, 0, 1 + 1 / beta))) - gap  # (10.2)


q = model_posterior([bound(m) for m in models], np.full(4, 1 / 4))

fig, ax = figure(height=2.7)
bars = ax.bar(models, q, width=0.55, color=RED, alpha=0.45, label="$q(m)$")
ax.bar_label(bars, fmt="%.2f", label_type="center")
ax.axhline(1 / 4, ls="--", color=GREEN, label=r"$p(m\,|\,x)$")
ax.set(xlabel="$m$", ylabel="probability", xticks=models, ylim=(0, 0.4))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
