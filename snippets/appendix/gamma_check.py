"""Appendix B: the gamma distribution."""

import numpy as np
from scipy import stats
from scipy.optimize import minimize_scalar
from scipy.special import digamma, entr, gamma

from labkit import agree, disagree, integral

a, b, mu = 3.4, 1.7, 0.6
x = np.array([-0.4, 1.9, 0.8, 1.1, 0.2])


def claimed_density(tau: float, a: float, b: float) -> float:
    return float(b**a * tau ** (a - 1) * np.exp(-b * tau) / gamma(a))


def claimed_summary() -> tuple[list[float], float, float, float]:
    H = np.log(gamma(a)) - (a - 1) * digamma(a) - np.log(b) + a
    return [a / b, a / b**2], (a - 1) / b, digamma(a) - np.log(b), H


def claimed_posterior() -> tuple[float, float]:
    return a + len(x) / 2, b + np.sum((x - mu) ** 2) / 2


Z = integral(lambda t: t ** (a - 1) * np.exp(-b * t), 0)


def p(t: float) -> float:
    return float(t ** (a - 1) * np.exp(-b * t) / Z)


def joint(t: float) -> float:
    return float(p(t) * stats.norm.pdf(x, mu, t**-0.5).prod())


mean = integral(lambda t: t * p(t), 0)
peak = minimize_scalar(lambda t: -p(t), bounds=(0, 9)).x
moments, mode, log_mean, H = claimed_summary()
agree("(B.26)", claimed_density(1.3, a, b), p(1.3), "quadrature")
agree(
    "(B.27), (B.28)", moments, [mean, integral(lambda t: (t - mean) ** 2 * p(t), 0)], "quadrature"
)
agree("(B.29)", mode, peak, "numerical optimisation", rtol=1e-4)
agree("(B.30)", log_mean, integral(lambda t: np.log(t) * p(t), 0), "quadrature")
agree("(B.31)", H, integral(lambda t: entr(p(t)), 0), "quadrature")
bayes = joint(1.3) / integral(joint, 0, 40)
agree("posterior", claimed_density(1.3, *claimed_posterior()), bayes, "quadrature")
disagree("a slip: scale for rate", stats.gamma.mean(a, scale=b), mean, "quadrature")
