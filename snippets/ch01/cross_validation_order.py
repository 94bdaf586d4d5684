"""Cross-validation against the test error that it tries to estimate, order by order."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure
from labkit.data import noisy_sine
from prml.arrays import Array
from prml.basis import polynomial
from prml.model_selection import Indices, cross_validate, make_folds
from prml.regression import least_squares

rng = np.random.default_rng(3)
x, t = noisy_sine(25, rng)
folds = make_folds(25, 5, rng)
x_test, t_test = noisy_sine(10_000, rng)
orders = range(10)


def squared_errors(x: Array, t: Array, x_new: Array, t_new: Array) -> Array:
    """Fit every order to (x, t): one row for each new point, one column for each order."""
    y = [polynomial(x_new, M) @ least_squares(polynomial(x, M), t) for M in orders]
    return (np.column_stack(y) - t_new[:, None]) ** 2


def loss(train: Indices, held_out: Indices) -> Array:
    return squared_errors(x[train], t[train], x[held_out], t[held_out])


training = np.sqrt(squared_errors(x, t, x, t).mean(axis=0))
validated = np.sqrt(cross_validate(loss, folds).mean(axis=0))
test = np.sqrt(squared_errors(x, t, x_test, t_test).mean(axis=0))

fig, ax = figure()
ax.plot(orders, training, "--", color=BLUE, label="training")
ax.plot(orders, validated, "o-", color=RED, label="cross-validation")
ax.plot(orders, test, ":", color=GREEN, linewidth=2.4, label="test")
ax.set(xlabel="$M$", ylabel=r"$E_\mathrm{RMS}$", xticks=orders, ylim=(0, None))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
