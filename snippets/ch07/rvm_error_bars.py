"""Far from the data, an RVM with local kernels is as confident as it can be."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from labkit.data import noisy_sine
from prml.kernels import gaussian
from prml.rvm import fit_regression, kernel_design

x, t = noisy_sine(30, np.random.default_rng(3))
X, grid, k = x[:, None], np.linspace(-0.6, 1.6, 300), gaussian(0.1)
beta = 1 / 0.3**2
model = fit_regression(kernel_design(k, X, X), t, beta)
_, rvm_variance = model.predict(kernel_design(k, grid[:, None], X))

cross = k(X, grid[:, None])
explained = np.sum(cross * np.linalg.solve(k(X, X) + np.eye(30) / beta, cross), axis=0)
gp_variance = 1 + 1 / beta - explained  # (6.67)

fig, ax = figure()
ax.axvspan(0, 1, color=BLUE, alpha=0.08, lw=0)
ax.plot(grid, np.sqrt(rvm_variance), color=RED, label="relevance vector machine")
ax.plot(grid, np.sqrt(gp_variance), "--", color=BLUE, label="Gaussian process")
ax.set(xlabel="$x$", ylabel=r"$\sigma(x)$", ylim=(0, 1.15))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
