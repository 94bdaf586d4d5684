"""Three ways to train the same network from the same start."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure
from prml.arrays import Array
from prml.network import Network, sum_of_squares

rng, net = np.random.default_rng(3), Network(1, 5, 1)
N, passes = 200, 50
X = np.linspace(-2, 2, N)[:, None]
T = np.sin(2.5 * X) + rng.normal(0, 0.1, X.shape)
start = net.initial(rng)


def descend(eta: float, size: int) -> list[float]:
    """The error after each pass, taking `size` points to a step."""
    w, errors = start, []
    for _ in range(passes):
        errors.append(net.error(w, X, T)[0])
        for n in rng.permutation(N).reshape(-1, size):
            w = w - eta * net.error(w, X[n], T[n])[1]  # (5.41) or (5.43)
    return errors


trials: list[float] = []


def recorded(A: Array, targets: Array) -> tuple[float, Array]:
    """Every evaluation costs a pass, including those that the line search rejects."""
    E, delta = sum_of_squares(A, targets)
    trials.append(E)
    return E, delta


net.train(start, X, T, recorded, steps=passes)
curves = descend(0.003, N), descend(0.05, 1), np.minimum.accumulate(trials)[:passes]
fig, ax = figure()
ax.semilogy(curves[0], "--", color=RED, label="batch")
ax.semilogy(curves[1], ":", color=GREEN, label="stochastic")
ax.semilogy(curves[2], color=BLUE, label="quasi-Newton")
ax.set(xlabel="passes through the data", ylabel="$E$")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
