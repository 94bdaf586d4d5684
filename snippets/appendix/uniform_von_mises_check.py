"""Appendix B: the uniform and von Mises distributions."""

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import entr, i0, i1, j0

from labkit import agree, disagree, integral

a, b = -0.7, 2.6


def claimed_uniform() -> tuple[float, list[float], float]:
    return 1 / (b - a), [(a + b) / 2, (b - a) ** 2 / 12], np.log(b - a)


height = 1 / integral(lambda x: 1, a, b)
mean = integral(lambda x: x * height, a, b)
variance = integral(lambda x: (x - mean) ** 2 * height, a, b)
density, moments, H = claimed_uniform()
agree("(B.73)", density, height, "quadrature")
agree("(B.74), (B.75)", moments, [mean, variance], "quadrature")
agree("(B.76)", H, integral(lambda x: entr(height), a, b), "quadrature")

theta_0, m, TURN = 0.9, 1.7, 2 * np.pi
angles, known = np.array([2.2, 0.4, 2.9]), 0.8


def claimed_density(theta: float, theta_0: float, m: float) -> float:
    return float(np.exp(m * np.cos(theta - theta_0)) / (2 * np.pi * i0(m)))


def claimed_summary() -> tuple[list[float], float]:
    A = i1(m) / i0(m)
    return [A * np.cos(theta_0), A * np.sin(theta_0)], np.log(2 * np.pi * i0(m)) - m * A


def claimed_posterior() -> tuple[float, float]:
    arrow = m * np.exp(1j * theta_0) + known * np.exp(1j * angles).sum()
    return float(np.angle(arrow)), float(abs(arrow))


Z = integral(lambda t: np.exp(m * np.cos(t - theta_0)), 0, TURN)


def p(t: float) -> float:
    return float(np.exp(m * np.cos(t - theta_0)) / Z)


def joint(t: float) -> float:
    return float(p(t) * np.exp(known * np.cos(angles - t)).prod())


moments, H = claimed_summary()
cosine = integral(lambda t: np.cos(t) * p(t), 0, TURN)
sine = integral(lambda t: np.sin(t) * p(t), 0, TURN)
peak = minimize_scalar(lambda t: -p(t), bounds=(0, 4)).x
agree("(B.77)", claimed_density(2.1, theta_0, m), p(2.1), "quadrature")
disagree(
    "(B.77) with $J_0$", np.exp(m * np.cos(2.1 - theta_0)) / TURN / j0(m), p(2.1), "quadrature"
)
agree(r"$\mathbb E[\cos\theta]$, $\mathbb E[\sin\theta]$", moments, [cosine, sine], "quadrature")
agree("mode", theta_0, peak, "numerical optimisation", rtol=1e-4)
agree(r"$\mathrm H[\theta]$", H, integral(lambda t: entr(p(t)), 0, TURN), "quadrature")
bayes = joint(2.1) / integral(joint, 0, TURN)
agree("posterior", claimed_density(2.1, *claimed_posterior()), bayes, "quadrature")
plain_mean = integral(lambda t: t * p(t), 0, TURN)
disagree(r"a slip: $\mathbb E[\theta]=\theta_0$", theta_0, plain_mean, "quadrature")
