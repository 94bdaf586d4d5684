"""Exercise 9.10: conditioning a mixture whose components are not Gaussian."""

import numpy as np
from scipy.integrate import quad_vec
from scipy.special import gamma

from labkit import agree, disagree, integral
from prml.arrays import Array

pi = np.array([0.5, 0.2, 0.3])
shape, rate = np.array([1.5, 4.0, 2.5]), np.array([0.8, 1.7, 2.9])
x_a, points = 2.3, [0.2, 0.9, 2.4]


def components(x_b: float) -> Array:
    """p(x_a, x_b | k), a density on the positive quadrant in which the two are dependent."""
    return np.asarray(
        rate ** (shape + 1) / gamma(shape) * x_a**shape * np.exp(-rate * x_a * (1 + x_b))
    )


marginals = quad_vec(components, 0, np.inf)[0]  # p(x_a | k)


def claimed_weights() -> Array:
    return np.asarray(pi * marginals / np.sum(pi * marginals))


def claimed_conditional(x_b: float) -> float:
    return float(claimed_weights() @ (components(x_b) / marginals))


# The second route slices the whole mixture and normalises the slice.
area = integral(lambda b: pi @ components(b), 0)
sliced = [pi @ components(b) / area for b in points]
agree("$p(x_b|x_a)$", [claimed_conditional(b) for b in points], sliced, "quadrature")
unchanged = [pi @ (components(b) / marginals) for b in points]
disagree(r"a slip: keeping the weights $\pi_k$", unchanged, sliced, "quadrature")
