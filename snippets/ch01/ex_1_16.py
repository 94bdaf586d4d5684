"""Exercise 1.16: the number of coefficients of all degrees up to M, and how it grows."""

from itertools import accumulate, combinations_with_replacement, product
from math import comb, exp, factorial

from labkit import agree, disagree, exactly

cases = [(1, 6), (4, 0), (2, 3), (5, 2), (3, 7), (6, 4)]


def claimed_sum(D: int, M: int) -> int:
    return sum(comb(D + m - 1, m) for m in range(M + 1))  # (1.138), with (1.137)


def claimed_total(D: int, M: int) -> int:
    return factorial(D + M) // (factorial(D) * factorial(M))  # (1.139)


def claimed_growth(large: int, small: int) -> float:
    return float(large**small / factorial(small))


def claimed_stirling(large: int, small: int) -> float:
    """What (1.140) gives, before the limit is taken."""
    bracket = (1 + small / large) ** (large + small)
    return float(exp(-small) / factorial(small) * large**small * bracket)


def claimed_cubics() -> list[int]:
    return [286, 176_851]


def counted(D: int, M: int) -> int:
    """Lists of D exponents that add up to at most M."""
    return sum(sum(powers) <= M for powers in product(range(M + 1), repeat=D))


def listed(D: int, M: int) -> int:
    """Monomials, listed by their factors: quicker than `counted` when D is large."""
    return sum(1 for m in range(M + 1) for _ in combinations_with_replacement(range(D), m))


def tallied(D: int, M: int) -> int:
    """Monomials of each degree, adding one variable at a time: it supplies any missing degrees."""
    ways = [1] + [0] * M
    for _ in range(D):
        ways = list(accumulate(ways))
    return sum(ways)


counts = [counted(D, M) for D, M in cases]
exactly("(1.138)", [claimed_sum(D, M) for D, M in cases], counts, "enumeration")
exactly("(1.139)", [claimed_total(D, M) for D, M in cases], counts, "enumeration")

wide, deep = listed(900, 2), counted(2, 700)
agree(r"$N(900,2)\simeq D^M/M!$", claimed_growth(900, 2), wide, "enumeration", rtol=0.01)
agree(r"$N(2,700)\simeq M^D/D!$", claimed_growth(700, 2), deep, "enumeration", rtol=0.01)
agree("Stirling's formula", claimed_stirling(900, 2), wide, "enumeration", rtol=0.002)
agree("$N(3000,5)$", claimed_growth(3000, 5), tallied(3000, 5), "summation", rtol=0.01)
exactly("$N(10,3),\\ N(100,3)$", claimed_cubics(), [listed(10, 3), listed(100, 3)], "enumeration")
disagree("a slip: $D^M$ as the count", 100**3, listed(100, 3), "enumeration")
