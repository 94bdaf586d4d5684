"""Exercise 2.3: Pascal's rule, the binomial theorem, and the binomial distribution's total."""

from fractions import Fraction
from itertools import combinations
from math import factorial

from labkit import exactly

N = 7


def choose(N: int, m: int) -> int:
    return factorial(N) // (factorial(N - m) * factorial(m))  # (2.10)


def claimed_next_row(N: int, m: int) -> int:
    return choose(N, m) + choose(N, m - 1)


def claimed_expansion(N: int, x: Fraction) -> Fraction:
    return sum((choose(N, m) * x**m for m in range(N + 1)), Fraction())


def claimed_total() -> int:
    return 1


subsets = [len(list(combinations(range(N + 1), m))) for m in range(1, N + 1)]
next_row = [claimed_next_row(N, m) for m in range(1, N + 1)]
exactly(r"$\binom{N+1}{m}$", next_row, subsets, "enumeration")

for x in (Fraction(2, 3), Fraction(-7, 2)):
    exactly(rf"$(1+x)^N,\ x={x}$", claimed_expansion(N, x), (1 + x) ** N, "exact arithmetic")

mu = Fraction(3, 11)
total = sum(choose(N, m) * mu**m * (1 - mu) ** (N - m) for m in range(N + 1))
exactly(r"$\sum_m\mathrm{Bin}(m|N,\mu)$", claimed_total(), total, "exact arithmetic")
