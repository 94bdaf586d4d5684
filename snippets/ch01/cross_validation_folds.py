"""The five rounds of five-fold cross-validation, for a cubic fitted to 25 points."""

import numpy as np

from labkit import BLUE, INK, ORANGE, RED, figure, slider
from labkit.data import noisy_sine
from prml.basis import polynomial
from prml.model_selection import make_folds
from prml.regression import least_squares

rng = np.random.default_rng(3)
x, t = noisy_sine(25, rng)
folds = make_folds(25, 5, rng)
Phi, grid = polynomial(x, 3), np.linspace(0, 1, 200)


def draw(s: int) -> None:
    held_out = folds[s - 1]
    train = np.delete(np.arange(25), held_out)
    w = least_squares(Phi[train], t[train])
    y = Phi[held_out] @ w
    fig, ax = figure(height=3.4)
    ax.plot(grid, polynomial(grid, 3) @ w, color=RED)
    ax.vlines(x[held_out], y, t[held_out], color=INK, linewidth=1)
    ax.plot(x[train], t[train], "o", color=BLUE, label="training")
    ax.plot(x[held_out], t[held_out], "s", color=ORANGE, markersize=7, label="held out")
    error = np.mean((y - t[held_out]) ** 2)
    ax.text(0.98, 1.45, f"$e_{s}={error:.3f}$", ha="right")
    ax.set(xlabel="$x$", ylabel="$t$", ylim=(-1.9, 1.9))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, range(1, 6), "$s$")
