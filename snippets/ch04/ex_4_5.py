"""Exercise 4.5: Fisher's criterion as a ratio of two quadratic forms."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array

rng = np.random.default_rng(45)
X1 = rng.normal(size=(6, 3)) @ rng.normal(size=(3, 3)) + [1.2, -0.4, 0.7]
X2 = rng.normal(size=(13, 3)) @ rng.normal(size=(3, 3)) - [0.9, 1.6, 0.2]
w = rng.normal(size=3)


def claimed_forms(w: Array) -> tuple[float, float, float]:
    """The numerator, the denominator, and J."""
    m1, m2 = X1.mean(axis=0), X2.mean(axis=0)
    S_B = np.outer(m2 - m1, m2 - m1)
    S_W = sum(np.outer(x - m, x - m) for X, m in [(X1, m1), (X2, m2)] for x in X)
    return float(w @ S_B @ w), float(w @ S_W @ w), float((w @ S_B @ w) / (w @ S_W @ w))


y1, y2 = X1 @ w, X2 @ w  # (4.20)
between = (y2.mean() - y1.mean()) ** 2
within = np.sum((y1 - y1.mean()) ** 2) + np.sum((y2 - y2.mean()) ** 2)  # (4.24)
top, bottom, J = claimed_forms(w)

route = "projecting the points"
agree("$(m_2-m_1)^2$", top, between, route)
agree("$s_1^2+s_2^2$", bottom, within, route)
agree(r"$J(\mathbf{w})$", J, between / within, route)
averaged = np.cov(X1.T, bias=True) + np.cov(X2.T, bias=True)
disagree("a slip: dividing by $N_k$", top / (w @ averaged @ w), between / within, route)
