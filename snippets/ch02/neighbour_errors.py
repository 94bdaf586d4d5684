"""Training and test error of the K-nearest-neighbour classifier, and the least possible."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure
from prml.arrays import Array
from prml.nonparametric import neighbour_classify


def posterior(X: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-5 * (X[:, 1] - 0.5 * np.sin(np.pi * X[:, 0])))))


rng = np.random.default_rng(5)
X = rng.uniform(-1, 1, (200, 2))
t = rng.random(200) < posterior(X)

# Knowing the posterior, we can average the chance of a mistake over an even grid of inputs.
axis = np.linspace(-0.98, 0.98, 50)
grid = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, 2)
q = posterior(grid)

Ks = [1, 3, 5, 7, 11, 15, 25, 41, 71, 121, 171]
training = [np.mean(neighbour_classify(X, t, X, K) != t) for K in Ks]
test = [np.where(neighbour_classify(X, t, grid, K), 1 - q, q).mean() for K in Ks]
least = np.minimum(q, 1 - q).mean()

fig, ax = figure()
ax.semilogx(Ks, training, "o--", color=BLUE, label="training")
ax.semilogx(Ks, test, "s-", color=RED, label="test")
ax.axhline(least, color=GREY, linestyle=":", label="least possible")
ax.set(xlabel="$K$", ylabel="error rate")
ax.set_xticks([1, 3, 10, 30, 100], ["1", "3", "10", "30", "100"])
fig.legend(loc="outside upper center", ncols=3, columnspacing=2)
plt.show()
