"""Weighted points that stand in for a Dirichlet or a Gaussian-Wishart distribution.

`weights @ f(points)` approximates E[f]. Each rule follows the recipe for sampling the
distribution, with quadrature nodes in place of random numbers, so it uses no formula for a moment.
The number of points grows exponentially with the dimension: these rules are for small checks.
"""

from itertools import product

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import gammainccinv, gammaincinv, ndtr, roots_hermitenorm

from prml.arrays import Array, checked, cholesky, require_positive

MOST_POINTS = 10**6


def dirichlet_rule(alpha: ArrayLike, nodes: int = 10) -> tuple[Array, Array]:
    """Weights (M,) and points (M, K) for Dir(alpha): independent gammas, divided by their sum."""
    alpha = checked("alpha", alpha, None)
    require_positive(alpha=alpha)
    weights, gammas = _product([_gamma_rule(a, nodes) for a in alpha])
    return weights, gammas / gammas.sum(axis=1, keepdims=True)


def gaussian_wishart_rule(
    m: ArrayLike, beta: float, W: ArrayLike, nu: float, nodes: int = 5
) -> tuple[Array, Array, Array]:
    """Weights (M,), mu (M, 2D, D) and Lambda (M, D, D) for (2.157).

    Each Lambda comes with 2D equally likely values of mu. The rule suits functions that are
    quadratic in mu and linear in Lambda, apart from terms in ln |Lambda|.
    """
    m = checked("m", m, None)
    D = len(m)
    require_positive(beta=beta)
    if not 0 <= D - 1 < nu < np.inf:
        raise ValueError(f"nu must be finite and greater than D - 1 >= 0, not {nu}")
    # Bartlett: Lambda = (C A)(C A)^T, with A triangular, chi on its diagonal and N(0, 1) below.
    signs = (np.array([0.5, 0.5]), np.array([-1.0, 1.0]))
    diagonal = [_gamma_rule((nu - i) / 2, nodes) for i in range(D)]
    weights, entries = _product(diagonal + [signs] * (D * (D - 1) // 2))
    A = np.zeros((len(weights), D, D))
    A[:, np.eye(D, dtype=bool)] = np.sqrt(2 * entries[:, :D])
    A[:, np.tri(D, k=-1, dtype=bool)] = entries[:, D:]
    root = cholesky("W", W, D) @ A
    steps = np.sqrt(D / beta) * np.linalg.solve(root, np.eye(D))
    return weights, m + np.concatenate([steps, -steps], axis=1), root @ root.mT


def _gamma_rule(a: float, nodes: int) -> tuple[Array, Array]:
    """Gauss-Hermite nodes carried to Gam(a, 1) through its quantiles, each from its own tail."""
    t, weights = roots_hermitenorm(nodes)
    points = np.where(t < 0, gammaincinv(a, ndtr(t)), gammainccinv(a, ndtr(-t)))
    if not (points > 0).all():
        raise ValueError(f"a gamma of shape {a} is too concentrated at zero for this rule")
    return weights / weights.sum(), points


def _product(rules: list[tuple[Array, Array]]) -> tuple[Array, Array]:
    if not rules or np.prod([float(len(w)) for w, _ in rules]) > MOST_POINTS:
        raise ValueError(f"a rule needs at least one dimension and at most {MOST_POINTS} points")
    weights = np.array(list(product(*(w for w, _ in rules)))).prod(axis=1)
    return weights, np.array(list(product(*(points for _, points in rules))))
