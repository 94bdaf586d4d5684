"""Squared bias, variance and test error against the penalty."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, INK, RED, figure
from prml.basis import gaussian
from prml.bias_variance import bias_and_variance
from prml.regression import least_squares

rng = np.random.default_rng(5)
L, N, mu, s = 100, 25, np.linspace(0, 1, 24), 0.1
X = rng.uniform(0, 1, (L, N))
T = np.sin(2 * np.pi * X) + rng.normal(0, 0.3, (L, N))
x_test = (np.arange(5000) + 0.5) / 5000
h, Phi_test = np.sin(2 * np.pi * x_test), gaussian(x_test, mu, s)
t_test = h + rng.normal(0, 0.3, len(h))
designs = [gaussian(x, mu, s) for x in X]

ln_lam, rows = np.arange(-5, 3.1, 0.5), []
for lam in np.exp(ln_lam):
    W = np.array([least_squares(Phi, t, lam) for Phi, t in zip(designs, T, strict=True)])
    Y = W @ Phi_test.T
    rows.append([*bias_and_variance(Y, h), np.mean((Y - t_test) ** 2)])
bias2, variance, test = np.array(rows).T

fig, ax = figure(height=3.5)
ax.plot(ln_lam, bias2, "--", color=BLUE, label="squared bias")
ax.plot(ln_lam, variance, ":", color=RED, label="variance")
ax.plot(ln_lam, bias2 + variance, color=GREEN, label="their sum")
ax.plot(ln_lam, test, "o-", color=INK, markersize=3.5, linewidth=1, label="test error")
ax.set(xlabel=r"$\ln\lambda$", ylabel="mean squared error", ylim=(0, 0.22))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
