"""Appendix D: functional derivatives and the two worked examples."""

from collections.abc import Callable

import numpy as np
from scipy.integrate import simpson
from scipy.optimize import NonlinearConstraint, minimize
from scipy.special import entr

from labkit import agree, derivative, disagree
from prml.arrays import Array

x = np.linspace(0, 2, 2001)
y, dy, d2y = 1.3 + x * np.sin(x), np.sin(x) + x * np.cos(x), 2 * np.cos(x) - x * np.sin(x)
eta, d_eta = x**2 * (2 - x), 4 * x - 3 * x**2  # zero at both ends
h = np.exp(-0.7 * x) + 0.4


def total(values: Array) -> float:
    return float(simpson(values, x=x))


functionals: dict[str, Callable[[Array, Array], float]] = {
    r"$\int hy$": lambda y, dy: total(h * y),
    r"$\int(y-h)^2$": lambda y, dy: total((y - h) ** 2),
    r"$\int y\ln y$": lambda y, dy: total(y * np.log(y)),
    r"$(\int hy)^2$": lambda y, dy: total(h * y) ** 2,
    r"$\int(y')^2$": lambda y, dy: total(dy**2),
    r"$\int\{y^2+(y')^2\}$": lambda y, dy: total(y**2 + dy**2),
}


def claimed_derivatives() -> list[Array]:
    return [h, 2 * (y - h), np.log(y) + 1, 2 * h * total(h * y), -2 * d2y, 2 * y - 2 * d2y]


def slope(F: Callable[[Array, Array], float], eta: Array, d_eta: Array) -> Array:
    return derivative(lambda epsilon: F(y + epsilon * eta, dy + epsilon * d_eta), 0)


for (name, F), claimed in zip(functionals.items(), claimed_derivatives(), strict=True):
    agree(name, total(claimed * eta), slope(F, eta, d_eta), "finite differences")  # (D.3)

moved = slope(functionals[r"$\int(y')^2$"], x, np.ones_like(x))  # eta = x lifts the right end
disagree("a slip: no boundary term", total(-2 * d2y * x), moved, "finite differences")


def claimed_curve(x: Array) -> Array:
    return np.asarray((np.sinh(2 - x) + 2 * np.sinh(x)) / np.sinh(2))


def curve(c: Array) -> np.polynomial.Polynomial:
    """A polynomial from (0, 1) to (2, 2), with free coefficients c."""
    s = np.polynomial.Polynomial([0, 1])
    return 1 + s / 2 + s * (2 - s) * np.polynomial.Polynomial(c)(s - 1)


def cost(c: Array) -> float:
    y = curve(c)
    return total(y(x) ** 2 + y.deriv()(x) ** 2)


best = curve(minimize(cost, np.zeros(5), jac="3-point", tol=1e-8).x)
inside = np.array([0.3, 0.9, 1.7])
agree("$y(x)$", claimed_curve(inside), best(inside), "numerical optimisation", rtol=1e-4)


def claimed_density(x: Array, mu: float) -> Array:
    return np.exp(-x / mu) / mu


# The histogram of greatest entropy with mean mu, on bins that widen into the tail.
mu, edges = 1.7, 20 * np.linspace(0, 1, 61) ** 2
centres, widths = (edges[1:] + edges[:-1]) / 2, np.diff(edges)


def minus_entropy(log_p: Array) -> float:
    return float(-entr(np.exp(log_p)) @ widths)


found = minimize(
    minus_entropy,
    np.full(60, -3.0),
    method="SLSQP",
    constraints=[
        NonlinearConstraint(lambda log_p: np.exp(log_p) @ widths, 1, 1),
        NonlinearConstraint(lambda log_p: np.exp(log_p) @ (centres * widths), mu, mu),
    ],
    bounds=[(-20, 2)] * 60,
    options={"ftol": 1e-11, "maxiter": 500},
)
bins = [8, 18, 28]
density = np.exp(found.x[bins])
agree("$p(x)$", claimed_density(centres[bins], mu), density, "numerical optimisation", rtol=0.01)
