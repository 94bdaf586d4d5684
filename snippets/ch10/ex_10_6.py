"""Exercise 10.6: the two KL divergences are limits of the alpha family."""

import numpy as np
from scipy.stats import norm

from labkit import agree, disagree

# A two-peaked p and a Gaussian q. Sums over this grid are integrals to machine precision.
x, dx = np.linspace(-14, 14, 1401, retstep=True)
p = 0.35 * norm.pdf(x, -1.2, 0.7) + 0.65 * norm.pdf(x, 0.9, 1.1)
q = norm.pdf(x, -0.4, 1.6)


def overlap(alpha: float) -> float:
    return float(np.sum(p ** ((1 + alpha) / 2) * q ** ((1 - alpha) / 2)) * dx)


def D(alpha: float) -> float:
    return 4 / (1 - alpha**2) * (1 - overlap(alpha))  # (10.19)


def claimed_limit_at_plus_one() -> float:
    return float(np.sum(p * np.log(p / q)) * dx)


def claimed_limit_at_minus_one() -> float:
    return float(np.sum(q * np.log(q / p)) * dx)


def claimed_remainder_over_epsilon_squared() -> float:
    return float(np.sum(p * np.log(p / q) ** 2) * dx / 2)


h = 1e-6
forward, reverse = claimed_limit_at_plus_one(), claimed_limit_at_minus_one()
agree(r"$\alpha\to1^\mp$", [forward] * 2, [D(1 - h), D(1 + h)], "quadrature", rtol=1e-4)
agree(r"$\alpha\to-1^\mp$", [reverse] * 2, [D(-1 - h), D(-1 + h)], "quadrature", rtol=1e-4)

eps = 1e-4
remainder = overlap(1 - 2 * eps) - (1 - eps * forward)
ratio = claimed_remainder_over_epsilon_squared()
agree(r"$R(\epsilon)/\epsilon^2$", ratio, remainder / eps**2, "quadrature", rtol=1e-3)

disagree(r"a slip: $\int p\ln(q/p)$", np.sum(p * np.log(q / p)) * dx, D(1 - h), "quadrature")
disagree(r"a slip: $R=o(\epsilon^2)$", 0.0, remainder / eps**2, "quadrature")
