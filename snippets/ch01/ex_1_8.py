"""Exercise 1.8: the mean and variance of a Gaussian."""

from labkit import agree, derivative, integral
from prml.gaussian import normal

mu, sigma2 = -1.3, 2.6


def claimed_derivative(x: float) -> float:
    return float(normal(x, mu, sigma2)) * ((x - mu) ** 2 - sigma2) / (2 * sigma2**2)


def claimed_moments() -> tuple[float, float, float]:
    return mu, mu**2 + sigma2, sigma2  # (1.49), (1.50), (1.51)


def moment(k: int, about: float = 0.0) -> float:
    return integral(lambda x: normal(x, mu, sigma2) * (x - about) ** k, -25, 25)


slope = derivative(lambda v: normal(0.9, mu, v), sigma2)
name = r"$\partial\mathcal{N}/\partial\sigma^2$"
agree(name, claimed_derivative(0.9), slope, "finite differences")

mean, second, variance = claimed_moments()
agree(r"$\mathbb{E}[x]$", mean, moment(1), "quadrature")
agree(r"$\mathbb{E}[x^2]$", second, moment(2), "quadrature")
agree(r"$\operatorname{var}[x]$", variance, moment(2, about=moment(1)), "quadrature")
