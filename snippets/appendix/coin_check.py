"""Appendix B: the Bernoulli, beta and binomial distributions."""

from itertools import product
from math import factorial, floor, log

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import digamma, entr, gamma

from labkit import agree, disagree, exactly, integral

mu, N, a, b = 0.37, 7, 2.6, 4.3


def claimed_bernoulli() -> tuple[list[float], list[float], float]:
    p = [mu**x * (1 - mu) ** (1 - x) for x in (0, 1)]
    return p, [mu, mu * (1 - mu)], -mu * log(mu) - (1 - mu) * log(1 - mu)


def claimed_bernoulli_mode(mu: float) -> int:
    return 1 if mu >= 0.5 else 0


coin = np.array([1 - mu, mu])
p, moments, H_coin = claimed_bernoulli()
agree("(B.1)", p, coin, "enumeration")
agree("(B.2), (B.3)", moments, [coin @ [0, 1], coin @ (np.arange(2) - mu) ** 2], "enumeration")
modes = [int(np.argmax([1 - m, m])) for m in (0.49, 0.51)]
exactly("(B.4)", [claimed_bernoulli_mode(m) for m in (0.49, 0.51)], modes, "enumeration")
agree("(B.5)", H_coin, entr(coin).sum(), "enumeration")


def claimed_beta(mu: float, a: float, b: float) -> float:
    return float(gamma(a + b) / (gamma(a) * gamma(b)) * mu ** (a - 1) * (1 - mu) ** (b - 1))


def claimed_beta_summary(a: float, b: float) -> tuple[list[float], float, float]:
    H = log(gamma(a) * gamma(b) / gamma(a + b)) - (a - 1) * digamma(a) - (b - 1) * digamma(b)
    H += (a + b - 2) * digamma(a + b)
    return [a / (a + b), a * b / ((a + b) ** 2 * (a + b + 1))], (a - 1) / (a + b - 2), H


def claimed_posterior(m: int) -> tuple[float, float]:
    return a + m, b + N - m


Z = integral(lambda u: u ** (a - 1) * (1 - u) ** (b - 1), 0, 1)


def density(u: float) -> float:
    return float(u ** (a - 1) * (1 - u) ** (b - 1) / Z)


mean = integral(lambda u: u * density(u), 0, 1)
variance = integral(lambda u: (u - mean) ** 2 * density(u), 0, 1)
peak = minimize_scalar(lambda u: -density(u), bounds=(0, 1)).x
moments, mode, H = claimed_beta_summary(a, b)
agree("(B.6)", claimed_beta(mu, a, b), density(mu), "quadrature")
agree("(B.7), (B.8)", moments, [mean, variance], "quadrature")
agree("(B.9)", mode, peak, "numerical optimisation", rtol=1e-4)
agree(r"$\mathrm H[\mu]$", H, integral(lambda u: entr(density(u)), 0, 1), "quadrature")
grid = np.linspace(1e-6, 1 - 1e-6, 1001)
highest = grid[np.argmax(grid**-0.5 * (1 - grid) ** -0.3)]
disagree("(B.9) at $a=0.5$, $b=0.7$", claimed_beta_summary(0.5, 0.7)[1], highest, "grid search")
evidence = integral(lambda u: density(u) * u**2 * (1 - u) ** (N - 2), 0, 1)
bayes = density(mu) * mu**2 * (1 - mu) ** (N - 2) / evidence
agree("posterior", claimed_beta(mu, *claimed_posterior(2)), bayes, "quadrature")


def claimed_binomial() -> tuple[list[int], list[float], list[float]]:
    ways = [factorial(N) // (factorial(m) * factorial(N - m)) for m in range(N + 1)]
    p = [ways[m] * mu**m * (1 - mu) ** (N - m) for m in range(N + 1)]
    return ways, p, [N * mu, N * mu * (1 - mu)]


def claimed_binomial_mode(mu: float) -> int:
    return floor((N + 1) * mu)


def claimed_binomial_entropy() -> float:
    ways, p, _ = claimed_binomial()
    return float(N * H_coin - np.dot(p, np.log(ways)))


tosses = np.array(list(product([0, 1], repeat=N)))
heads, m = tosses.sum(axis=1), np.arange(N + 1)
ways, p, moments = claimed_binomial()
biases = [0.11, 0.14, 0.37, 0.52, 0.9, 1.0]
tables = [np.bincount(heads, np.where(tosses, u, 1 - u).prod(axis=1)) for u in biases]
P, modes = tables[2], [int(table.argmax()) for table in tables]
agree("(B.10)", p, P, "enumeration")
agree("(B.11), (B.12)", moments, [P @ m, P @ (m - P @ m) ** 2], "enumeration")
exactly("(B.13)", [claimed_binomial_mode(u) for u in biases[:-1]], modes[:-1], "enumeration")
disagree(r"(B.13) at $\mu=1$", claimed_binomial_mode(1), modes[-1], "enumeration")
agree("(B.14)", ways, np.bincount(heads), "enumeration")
agree(r"$\mathrm H[m]$", claimed_binomial_entropy(), entr(P).sum(), "enumeration")
