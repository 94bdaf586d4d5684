"""Exercise 1.17: the gamma function's recurrence, and its values at the integers."""

from math import exp, factorial

from labkit import agree, disagree, integral


def Gamma(x: float) -> float:
    return integral(lambda u: u ** (x - 1) * exp(-u), 0, 200)  # (1.141); the rest is negligible


def claimed_next(x: float) -> float:
    return x * Gamma(x)


def claimed_at_one() -> float:
    return 1.0


def claimed_at_integer(x: int) -> float:
    """Gamma(x + 1)."""
    return factorial(x)


reals, integers = [0.4, 1.7, 3.25, 8.6], [0, 3, 4, 7, 12]
stepped = [Gamma(x + 1) for x in reals]
whole = [Gamma(x + 1) for x in integers]

agree(r"$x\,\Gamma(x)$", [claimed_next(x) for x in reals], stepped, "quadrature")
agree(r"$\Gamma(1)$", claimed_at_one(), Gamma(1), "quadrature")
agree("$x!$", [claimed_at_integer(x) for x in integers], whole, "quadrature")
disagree(r"a slip: $\Gamma(5)=5!$", factorial(5), Gamma(5), "quadrature")
