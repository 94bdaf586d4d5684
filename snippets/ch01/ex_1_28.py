"""Exercise 1.28: a continuous function that turns products into sums is a logarithm."""

import numpy as np
from numpy.polynomial import Chebyshev

from labkit import agree, exactly
from prml.arrays import Array

rng = np.random.default_rng(128)
p0, h0 = 0.62, 1.7


def claimed_power(x: Array, h_of_p: float) -> Array:
    return x * h_of_p


def claimed_information(p: Array) -> Array:
    return np.asarray(h0 / np.log(p0) * np.log(p))


# Let h be any polynomial of degree 30 on [0.1, 1]. Each pair (p, q) then puts one linear
# condition, h(pq) - h(p) - h(q) = 0, on its coefficients. No logarithm is used from here on.
domain = [0.1, 1]
basis = [Chebyshev.basis(k, domain) for k in range(31)]
p, q = rng.uniform(0.1, 1, (2, 3000))
p, q = p[p * q > 0.1], q[p * q > 0.1]
conditions = np.column_stack([T(p * q) - T(p) - T(q) for T in basis])
_, singular, directions = np.linalg.svd(conditions, full_matrices=False)
unscaled = Chebyshev(directions[-1], domain)
h = unscaled * (h0 / unscaled(p0))

route = "solving the additivity conditions"
exactly("independent solutions", 1, int(np.sum(singular < 1e-6 * singular[0])), route)
for label, powers in [("$h(p^2)$", [2]), ("$h(p^n)$", [3, 4]), ("$h(p^x)$", [5 / 3, np.pi])]:
    x = np.array(powers, dtype=float)
    agree(label, claimed_power(x, h0), h(p0**x), route)
points = np.array([0.13, 0.37, 0.9])
agree("$h(p)$", claimed_information(points), h(points), route)
