"""Ninth-order polynomials drawn from the posterior after four points."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure
from prml.basis import polynomial
from prml.bayes_regression import isotropic_prior, posterior

alpha, beta = 0.005, 1 / 0.3**2
rng = np.random.default_rng(7)
x = np.array([0.1, 0.25, 0.4, 0.75])
t = np.sin(2 * np.pi * x) + rng.normal(0, 0.3, len(x))
weights = posterior(isotropic_prior(10, alpha), polynomial(x, 9), t, beta)

grid = np.linspace(0, 1, 200)
Phi = polynomial(grid, 9)
fig, ax = figure()
curves = ax.plot(grid, Phi @ weights.sample(25, rng).T, color=GREY, lw=0.7)
curves[0].set_label("posterior samples")
ax.plot(grid, Phi @ weights.m, color=RED, lw=2.5, label=r"$y(x,\mathbf{w}_\mathrm{MAP})$")
ax.plot(x, t, "o", color=BLUE, ms=7, label="data")
ax.set(xlabel="$x$", ylabel="$t$", ylim=(-3, 3))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
