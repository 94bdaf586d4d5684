"""Exercise 1.15: the number of independent coefficients of degree M in D variables."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from math import factorial, prod

import numpy as np

from labkit import agree, exactly
from prml.arrays import Array

rng = np.random.default_rng(115)
cases = [(1, 4), (3, 1), (5, 2), (4, 3), (3, 5), (6, 4)]


def claimed_lists(D: int, M: int) -> Iterator[tuple[int, ...]]:
    """The index lists that (1.134) sums over."""
    if M == 0:
        yield ()
        return
    for i in range(1, D + 1):
        yield from ((i, *rest) for rest in claimed_lists(i, M - 1))


def claimed_recursion(D: int, M: int) -> int:
    return sum(counted(i, M - 1) for i in range(1, D + 1))  # (1.135)


def claimed_sum(D: int, M: int) -> Fraction:
    terms = (
        Fraction(factorial(i + M - 2), factorial(i - 1) * factorial(M - 1)) for i in range(1, D + 1)
    )
    return sum(terms, Fraction())  # the left side of (1.136)


def claimed_n(D: int, M: int) -> Fraction:
    return Fraction(factorial(D + M - 1), factorial(D - 1) * factorial(M))  # (1.137)


def counted(D: int, M: int) -> int:
    """Distinct monomials in (1.133): with primes for variables, each has its own value."""
    return len({prod(factors) for factors in product([2, 3, 5, 7, 11, 13][:D], repeat=M)})


def monomials(X: Array, lists: list[tuple[int, ...]]) -> Array:
    return np.array([[prod(x[i - 1] for i in indices) for indices in lists] for x in X])


# Fit the short form to a random cubic term at 50 points, then compare them at 10 others.
X, w = rng.normal(0.2, 1.1, (60, 4)), rng.normal(size=(4, 4, 4))
full = np.einsum("ijk,ni,nj,nk->n", w, X, X, X)  # (1.133)
short = monomials(X, list(claimed_lists(4, 3)))
w_tilde = np.linalg.lstsq(short[:50], full[:50])[0]
agree("(1.134)", short[50:] @ w_tilde, full[50:], "direct evaluation")

counts = [counted(D, M) for D, M in cases]
lengths = [len(list(claimed_lists(D, M))) for D, M in cases]
exactly("number of terms", lengths, counts, "enumeration")
exactly("(1.135)", [claimed_recursion(D, M) for D, M in cases], counts, "enumeration")
agree("(1.136)", [float(claimed_sum(D, M)) for D, M in cases], counts, "enumeration", rtol=0)
agree("(1.137)", [float(claimed_n(D, M)) for D, M in cases], counts, "enumeration", rtol=0)
