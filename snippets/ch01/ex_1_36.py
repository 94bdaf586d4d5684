"""Exercise 1.36: chords and second derivatives."""

from fractions import Fraction
from itertools import combinations

import numpy as np
from numpy.polynomial import Polynomial

from labkit import agree, exactly
from prml.arrays import Array

rng = np.random.default_rng(136)
f = Polynomial([0.3, -1.1, 0.9, 0.5, 0.2])  # f'' = 1.8 + 3x + 2.4x^2 has no real root


def gap(a: Array, b: Array, lam: Array | float) -> Array:
    """The height of the chord above the graph: the right side of (1.114) minus the left."""
    return np.asarray(lam * f(a) + (1 - lam) * f(b) - f(lam * a + (1 - lam) * b))


def claimed_gap(a: Array, b: Array, lam: Array) -> Array:
    c = lam * a + (1 - lam) * b
    left, right = (f(c) - f(a)) / (c - a), (f(b) - f(c)) / (b - c)
    return np.asarray(lam * (1 - lam) * (b - a) * (right - left))


def claimed_second_derivative(x: Array, h: float) -> Array:
    return np.asarray((f(x + h) + f(x - h) - 2 * f(x)) / h**2)


a = rng.uniform(-3, 1, 500)
b, lam = a + rng.uniform(0.1, 3, 500), rng.uniform(0.02, 0.98, 500)
agree("$G$", claimed_gap(a, b, lam), gap(a, b, lam), "direct evaluation")
exactly(r"$f''>0$: chords with $G\le0$", 0, int(np.sum(gap(a, b, lam) <= 0)), "direct evaluation")
agree("$f''(x)$", claimed_second_derivative(a, 1e-3), f.deriv(2)(a), "exact arithmetic")

# The counterexample. In exact fractions, a tiny gap cannot be mistaken for none.
ends = sorted({Fraction(k, d) for k in range(-6, 7) for d in (1, 7, 1000)})
touching = sum(
    w * u**4 + (1 - w) * v**4 <= (w * u + (1 - w) * v) ** 4
    for u, v in combinations(ends, 2)
    for w in (Fraction(1, 9), Fraction(1, 2), Fraction(5, 7))
)
exactly(r"$x^4$: chords with $G\le0$", 0, touching, "exact arithmetic")
exactly("$x^4$: $f''(0)$", 0, int(Polynomial.basis(4).deriv(2)(0)), "exact arithmetic")
