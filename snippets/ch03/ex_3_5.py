"""Exercise 3.5: a penalty on the weights against a bound on them."""

import numpy as np
from scipy.optimize import minimize

from labkit import agree, at_most, derivative, exceeds, vanishes
from prml.arrays import Array

rng = np.random.default_rng(35)
N, M = 9, 4
Phi = rng.normal(0.3, 1.2, (N, M))
t = Phi @ [1.9, -1.2, 0.1, 0.8] + rng.normal(0, 0.5, N)


def error(w: Array) -> float:
    return float(np.sum((t - Phi @ w) ** 2) / 2)  # (3.12)


# The optimiser sees w = v[:M] - v[M:] with v >= 0, which removes the corners of |w_j|.
START, POSITIVE = np.full(2 * M, 0.1), [(0, None)] * (2 * M)


def solve(q: float, *, lam: float = 0, eta: float = 1e3) -> Array:
    """Problem P if lam is given; problem C if eta is."""

    def size(v: Array) -> float:
        return float(np.sum(np.abs(v) ** q))

    def cost(v: Array) -> float:
        return (error(v[:M] - v[M:]) + lam / 2 * size(v)) / 100  # SLSQP likes values near 1

    def slack(v: Array) -> float:
        return eta - size(v)

    v = minimize(
        cost,
        START,
        method="SLSQP",
        jac="3-point",
        bounds=POSITIVE,
        constraints={"type": "ineq", "fun": slack},
        options={"ftol": 1e-15, "maxiter": 500},
    ).x
    return np.asarray(v[:M] - v[M:])


def claimed_eta(w: Array, q: float) -> float:
    return float(np.sum(np.abs(w) ** q))


def claimed_lambda(w: Array, q: float, eta: float) -> float:
    y = Phi @ w
    return float(2 * y @ (t - y) / (q * eta))


def claimed_lambda_from_slope(q: float, eta: float) -> float:
    return -2 * float(derivative(lambda e: error(solve(q, eta=float(e))), eta, step=0.02))


def claimed_lambda_max() -> float:
    return float(2 * np.abs(Phi.T @ t).max())


def claimed_smallest_nonzero() -> float:
    return 2 / 3


route, lam, eta = "numerical optimisation", 7.3, 1.7
for q in (1, 1.6):
    w_P, w_C = solve(q, lam=lam), solve(q, eta=eta)
    price = claimed_lambda(w_C, q, eta)
    agree(rf"P $\to$ C, $q={q}$", w_P, solve(q, eta=claimed_eta(w_P, q)), route, rtol=1e-3)
    agree(rf"C $\to$ P, $q={q}$", w_C, solve(q, lam=price), route, rtol=1e-3)
    agree(
        rf"$-2V'(\eta)=\lambda,\ q={q}$", claimed_lambda_from_slope(q, eta), price, route, rtol=1e-3
    )

etas = np.array([claimed_eta(solve(1, lam=value), 1) for value in (0.5, 3, 11, 30)])
at_most(r"$\eta$ falls as $\lambda$ rises", etas[1:], etas[:-1], route)
lam_max = claimed_lambda_max()
vanishes(r"$\mathbf{w}$ at $1.01\lambda_{\max}$", solve(1, lam=1.01 * lam_max), route, scale=1.0)
exceeds(
    r"$\eta$ at $0.99\lambda_{\max}$", claimed_eta(solve(1, lam=0.99 * lam_max), 1), 1e-4, route
)

# One weight, E_D = (w - 1)^2 / 2 and q = 1/2.
w = np.linspace(0, 1, 2001)
penalised = (w - 1) ** 2 / 2 + np.linspace(0, 3, 1501)[:, None] / 2 * np.sqrt(w)
solutions = w[penalised.argmin(axis=1)]
least = solutions[solutions > 0].min()
agree(
    r"$q=\frac12$: least non-zero solution of P",
    claimed_smallest_nonzero(),
    least,
    "grid search",
    rtol=3e-3,
)
shortfall = penalised[:, np.searchsorted(w, 0.25)] - penalised.min(axis=1)
exceeds(
    r"$q=\frac12$: $w=\frac14$ misses the minimum of P by at least",
    shortfall.min(),
    0,
    "grid search",
)
