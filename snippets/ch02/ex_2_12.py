"""Exercise 2.12: total probability, mean and variance of the uniform distribution."""

from labkit import agree, integral

a, b = -0.7, 2.6


def density(x: float) -> float:
    return 1 / (b - a)  # (2.278), for a <= x <= b


def claimed_moments(a: float, b: float) -> tuple[float, float, float]:
    return 1, (a + b) / 2, (b - a) ** 2 / 12


total, mean, variance = claimed_moments(a, b)
centre = integral(lambda x: x * density(x), a, b)
spread = integral(lambda x: (x - centre) ** 2 * density(x), a, b)

agree(r"$\int\mathrm{U}(x|a,b)\,\mathrm{d}x$", total, integral(density, a, b), "quadrature")
agree(r"$\mathbb{E}[x]$", mean, centre, "quadrature")
agree(r"$\operatorname{var}[x]$", variance, spread, "quadrature")
