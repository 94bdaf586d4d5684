"""Forty basis functions in more and more dimensions, for a target that varies along one."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure
from prml.arrays import Array
from prml.basis import gaussian, with_bias
from prml.regression import least_squares, rms_error

rng = np.random.default_rng(7)
N, K, noise = 300, 40, 0.1
training, validation, test = slice(N), slice(N, 2 * N), slice(2 * N, None)


def test_error(X: Array, t: Array) -> float:
    """K bumps on training inputs; the validation set chooses their width and the penalty."""
    scores = []
    for s in np.geomspace(0.25, 8, 6):
        Phi = gaussian(X, X[:K], s)
        for lam in (1e-6, 1e-3, 1):
            y = Phi @ least_squares(Phi[training], t[training], lam)
            scores.append((rms_error(y[validation], t[validation]), rms_error(y[test], t[test])))
    return min(scores)[1]


def experiment(D: int) -> list[float]:
    X = rng.uniform(-np.sqrt(3), np.sqrt(3), (2 * N + 300, D))  # each input has variance 1
    direction = np.ones(D) / np.sqrt(D)
    a = X @ direction
    t = a + np.sin(3 * a) / 2 + rng.normal(0, noise, len(a))
    slope = least_squares(with_bias(X[training]), t[training])[1:]
    learnt = X @ slope / np.linalg.norm(slope)
    near_line = np.outer(a, direction) + rng.normal(0, 0.01, X.shape)
    return [test_error(inputs, t) for inputs in (X, learnt[:, None], near_line)]


dimensions = [1, 2, 3, 4, 6, 9, 12]
rows = [np.median([experiment(D) for _ in range(5)], axis=0) for D in dimensions]
filled, projected, thin = np.transpose(rows)

fig, ax = figure(height=3.6)
ax.plot(dimensions, filled, "o-", color=RED, label="inputs fill the space")
ax.plot(dimensions, projected, "s--", color=BLUE, label="the same, with a learnt direction")
ax.plot(dimensions, thin, "^-.", color=GREEN, label="inputs near a line")
ax.axhline(noise, color=GREY, linestyle=":", linewidth=1)
ax.set(xlabel="$D$", ylabel=r"$E_\mathrm{RMS}$", ylim=(0, 0.45), xticks=dimensions)
fig.legend(loc="outside upper center")
plt.show()
