"""Exercise 2.5: the beta integral."""

from math import exp, gamma

from labkit import agree, disagree, integral


def claimed_integral(a: float, b: float) -> float:
    return gamma(a) * gamma(b) / gamma(a + b)


def by_quadrature(a: float, b: float) -> float:
    return integral(lambda mu: mu ** (a - 1) * (1 - mu) ** (b - 1), 0, 1)


for a, b in [(0.6, 1.9), (2.7, 4.4)]:
    agree(rf"$a={a},\ b={b}$", claimed_integral(a, b), by_quadrature(a, b), "quadrature")

a, b = 2.7, 4.4
without_t = gamma(a) * gamma(b) / integral(lambda t: exp(-t) * t ** (a + b - 2), 0, 200)
disagree(r"a slip: $\mathrm{d}x=\mathrm{d}\mu$", without_t, by_quadrature(a, b), "quadrature")
