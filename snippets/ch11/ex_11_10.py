"""Exercise 11.10: the mean square displacement of the walk (11.34) to (11.36)."""

from collections import defaultdict
from fractions import Fraction

from labkit import disagree, exactly

MOVES = {0: Fraction(1, 2), 1: Fraction(1, 4), -1: Fraction(1, 4)}
Distribution = dict[int, Fraction]


def claimed_next(mean_square: Fraction) -> Fraction:
    return mean_square + Fraction(1, 2)


def claimed_mean_square(tau: int) -> Fraction:
    return Fraction(tau, 2)


def walk(p: Distribution, steps: int) -> Distribution:
    for _ in range(steps):
        after: Distribution = defaultdict(Fraction)
        for z, mass in p.items():
            for move, chance in MOVES.items():
                after[z + move] += mass * chance
        p = after
    return p


def mean_square(p: Distribution) -> Fraction:
    return sum((mass * z**2 for z, mass in p.items()), Fraction())


lopsided = {-3: Fraction(2, 7), 2: Fraction(1, 7), 5: Fraction(4, 7)}
before, after = mean_square(lopsided), mean_square(walk(lopsided, 1))
exactly("one step, from a lopsided distribution", claimed_next(before), after, "enumeration")

origin = {0: Fraction(1)}
for tau in (7, 38):
    reference = mean_square(walk(origin, tau))
    exactly(
        rf"$\mathbb{{E}}[(z^{{({tau})}})^2]$", claimed_mean_square(tau), reference, "enumeration"
    )

late = float(mean_square(walk(origin, 6)))
disagree(
    r"$\tau/2$ at $\tau=7$, if $z^{(1)}=0$", float(claimed_mean_square(7)), late, "enumeration"
)
