"""Exercise 10.37: an EP update leaves alone a factor that is already in the family."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import gammaln

from labkit import agree, disagree
from prml.arrays import Array

# The family is the gamma, so nothing here depends on being Gaussian.
s, spacing = np.linspace(-14, 4, 901, retstep=True)
theta = np.exp(s)
measure, probes = theta * spacing, [620, 680, 720, 750]
log_f0 = np.log(2.9) + 1.4 * s - 0.8 * theta  # not normalised
log_others = np.log(0.6) + 2.2 * s - 1.7 * theta  # the product of the other approximate factors


def log_gamma(u: Array) -> Array:
    a, b = np.exp(u)
    return np.asarray(a * np.log(b) - gammaln(a) + (a - 1) * s - b * theta)


def update(log_f: Array, log_old: Array) -> tuple[float, Array]:
    """Z_0 and the new factor at the probes, with the divergence minimised numerically."""
    log_q = log_old + log_others - np.log(measure @ np.exp(log_old + log_others))
    log_cavity = log_q - log_old  # (10.195)
    tilted = measure * np.exp(log_f + log_cavity)
    Z = tilted.sum()  # (10.197)

    def cross_entropy(u: Array) -> float:
        return -float(tilted @ log_gamma(u) / Z)

    best = minimize(cross_entropy, np.ones(2), jac="3-point", tol=1e-9).x
    return float(Z), Z * np.exp(log_gamma(best) - log_cavity)[probes]  # (10.207)


def claimed_update() -> tuple[float, Array]:
    return 1.0, np.exp(log_f0)[probes]


Z_0, factor = update(log_f0, log_f0)
agree("$Z_0$", claimed_update()[0], Z_0, "quadrature")
agree(r"$\widetilde f_0$", claimed_update()[1], factor, "numerical optimisation", rtol=1e-5)
from_one = update(log_f0, np.zeros_like(s))[1]
agree(
    r"$\widetilde f_0$, started at 1",
    claimed_update()[1],
    from_one,
    "numerical optimisation",
    rtol=1e-5,
)

log_outside = -np.log1p(theta**4)
moved = update(log_outside, log_f0)[1]
disagree(
    "a factor outside the family", np.exp(log_outside)[probes], moved, "numerical optimisation"
)
