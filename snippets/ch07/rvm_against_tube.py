"""One run of the RVM against cross-validated support vector regression, on the same data."""

from itertools import product

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, INK, RED, figure, table
from labkit.data import noisy_sine
from prml.kernels import gaussian
from prml.rvm import fit_regression, kernel_design
from prml.svm import regression

x, t = noisy_sine(30, np.random.default_rng(3))
X, grid, k = x[:, None], np.linspace(0, 1, 200)[:, None], gaussian(0.1)
truth = np.sin(2 * np.pi * grid[:, 0])


def held_out_error(setting: tuple[float, float]) -> float:
    folds = [np.arange(30) % 5 == fold for fold in range(5)]
    misses = [regression(X[~f], t[~f], k, *setting, tol=1e-3)(X[f]) - t[f] for f in folds]
    return float(np.mean(np.square(misses)))


C, epsilon = min(product([0.3, 1.0, 3.0], [0.1, 0.2, 0.4]), key=held_out_error)
svm, rvm = regression(X, t, k, C, epsilon), fit_regression(kernel_design(k, X, X), t)
machines = [
    ("SVM", svm(grid), svm.support),
    ("RVM", rvm.predict(kernel_design(k, grid, X))[0], rvm.relevance_vectors),
]
_, axes = figure(1, 2, height=2.7, sharey=True)
rows = []
for ax, (name, curve, kept) in zip(axes, machines, strict=True):
    ax.plot(grid, truth, "--", color=GREEN)
    ax.plot(grid, curve, color=RED)
    ax.plot(x, t, ".", color=BLUE)
    ax.plot(x[kept], t[kept], "o", mfc="none", mec=INK, ms=9, mew=0.8)
    ax.set(title=name, xlabel="$x$")
    rows.append([name, len(kept), np.sqrt(np.mean((curve - truth) ** 2))])
axes[0].set(ylabel="$t$")
plt.show()
table(["model", "points kept", "RMS distance from the sine"], rows, style=".2f")
