"""Local variational bounds on the logistic sigmoid (Section 10.5), all as logarithms."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import brentq
from scipy.special import entr, log_expit

from prml.arrays import Array, checked, finite, require_positive


def binary_entropy(eta: ArrayLike) -> Array:
    """g(eta), the conjugate of ln sigma, entry by entry for 0 <= eta <= 1."""
    eta = finite("eta", eta)
    if ((eta < 0) | (eta > 1)).any():
        raise ValueError("eta must lie between 0 and 1")
    g: Array = entr(eta) + entr(1 - eta)  # (10.135)
    return g


def log_sigmoid_upper(x: ArrayLike, eta: ArrayLike) -> Array:
    """An upper bound on ln sigma(x), exact where eta = sigma(-x). The arguments broadcast."""
    return finite("eta", eta) * finite("x", x) - binary_entropy(eta)  # (10.136)


def lam(xi: ArrayLike) -> Array:
    """lambda(xi) = tanh(xi / 2) / (4 xi), entry by entry: even, positive, and 1/8 at zero."""
    # Below 1e-8 the value is 1/8 to machine precision, so the floor only removes 0/0.
    xi = np.maximum(np.abs(finite("xi", xi)), 1e-8)
    return np.tanh(xi / 2) / xi / 4  # minus the slope (10.141)


def log_sigmoid_lower(x: ArrayLike, xi: ArrayLike) -> Array:
    """A lower bound on ln sigma(x), exact at x = xi and x = -xi. The arguments broadcast."""
    x, xi = finite("x", x), finite("xi", xi)
    bound: Array = log_expit(xi) + (x - xi) * (0.5 - lam(xi) * (x + xi))  # ln of (10.144)
    return bound


def _gaussian(mu: float, s2: float) -> tuple[float, float]:
    require_positive(s2=s2)
    return float(checked("mu", mu)), float(checked("s2", s2))


def log_integral_lower(mu: float, s2: float, xi: ArrayLike) -> Array:
    """ln F(xi) of (10.146) for p(a) = N(a | mu, s2), entry by entry in xi."""
    mu, s2 = _gaussian(mu, s2)
    k = 1 + 2 * lam(xi) * s2
    exponent = (mu / 2 + s2 / 8 - lam(xi) * mu**2) / k
    return log_sigmoid_lower(0.0, xi) - np.log(k) / 2 + exponent


def best_xi(mu: float, s2: float) -> float:
    """The xi > 0 that maximises F(xi) for p(a) = N(a | mu, s2)."""
    mu, s2 = _gaussian(mu, s2)

    def excess(xi: float) -> float:
        k = 1 + 2 * float(lam(xi)) * s2
        return float(np.hypot((mu + s2 / 2) / k, np.sqrt(s2 / k))) - xi

    # The root is unique. Iterating xi^2 = m^2 + v finds it too, but slowly when s2 is large.
    beyond = 2 * (abs(mu) + s2 + np.sqrt(s2))
    return float(brentq(excess, 0, beyond, xtol=1e-300, maxiter=500))
