"""The size of the term that (5.84) drops, when the network can and cannot represent E[t | x]."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from prml.arrays import Array
from prml.network import Network
from prml.network_hessian import exact_hessian, outer_product_hessian

rng = np.random.default_rng(17)
net, sizes = Network(1, 1, 1), [30, 100, 300, 1000, 3000, 10_000, 30_000]
grid = np.linspace(-1, 1, 400)[:, None]


def step(X: Array) -> Array:
    return np.tanh(3 * X)


def step_on_slope(X: Array) -> Array:
    return X + np.tanh(10 * X)


fig, ax = figure()
gaps = {}
for mean, style, colour, label in [
    (step_on_slope, "s--", RED, r"$x+\tanh 10x$"),
    (step, "o-", BLUE, r"$\tanh 3x$"),
]:
    w = net.train([0, 3, 0, 1], grid, mean(grid))  # the best weights, given unlimited data
    found = np.empty((len(sizes), 20))
    for i, repeat in np.ndindex(found.shape):
        X = rng.uniform(-1, 1, (sizes[i], 1))
        H = exact_hessian(net, w, X, mean(X) + rng.normal(0, 0.3, X.shape))
        found[i, repeat] = np.linalg.norm(H - outer_product_hessian(net, w, X)) / np.linalg.norm(H)
    gaps[label] = found.mean(axis=1)
    ax.loglog(sizes, gaps[label], style, color=colour, label=label)
ax.set(xlabel="$N$", ylabel="relative error")
ax.set_yticks([0.001, 0.003, 0.01, 0.03], ["0.1%", "0.3%", "1%", "3%"])
ax.minorticks_off()
fig.legend(loc="outside upper center", ncols=2)
plt.show()
