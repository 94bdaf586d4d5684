"""EM for a mixture of Gaussians as ascent on the bound L(q, theta), one point at a time.

X is (N, D). A distribution q that factorises over the points is stored as (N, K).
"""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import entr, softmax

from prml import gaussian_mixture
from prml.arrays import Array, checked
from prml.gaussian_mixture import Collapse, Fit, Mixture, log_likelihood
from prml.mixture_density import log_joint


def lower_bound(X: ArrayLike, q: ArrayLike, theta: Mixture) -> float:
    """L(q, theta) for any q (N, K). It is the log likelihood when q holds the responsibilities."""
    log_p = log_joint(X, *theta)
    q = checked("q", q, *log_p.shape)
    if (q < 0).any() or (np.abs(q.sum(axis=1) - 1) > 1e-8).any():
        raise ValueError("each row of q must be non-negative and sum to 1")
    return float(q[q > 0] @ log_p[q > 0] + entr(q).sum())  # (9.71), with 0 ln 0 = 0


class IncrementalEM:
    """The stored responsibilities `gamma` (N, K), and the parameters `theta` that suit them best.

    Making one costs an ordinary E step and M step from `start`. After that, no `visit` lowers
    `lower_bound(X, gamma, theta)`. A singular covariance raises Collapse.
    """

    def __init__(self, X: ArrayLike, start: Mixture) -> None:
        self.X = checked("X", X, None, None)
        self.gamma = gaussian_mixture.e_step(self.X, start)
        self.refresh()

    def refresh(self) -> None:
        """Recompute theta from all the points, which clears the round-off of earlier visits."""
        self.theta = gaussian_mixture.m_step(self.X, self.gamma)
        self._largest_size = self._size()

    def visit(self, m: int) -> None:
        """An E step for point m alone, then an exact M step, at a cost that is free of N."""
        if not 0 <= m < len(self.X):
            raise ValueError(f"m must lie between 0 and {len(self.X) - 1}, not {m}")
        pi, mu, Sigma = self.theta
        offset = self.X[m] - mu
        new = self._responsibilities(offset)
        change = new - self.gamma[m]
        self.gamma[m] = new

        N_k = len(self.X) * pi + change  # (9.79)
        if (N_k < 1e-3 * len(self.X) * pi).any():
            self.refresh()  # the subtraction has left a count with few correct digits
            return
        step = np.divide(change, N_k, out=np.zeros_like(N_k), where=N_k > 0)
        mu = mu + step[:, None] * offset  # (9.78)
        outer = offset[:, :, None] * offset[:, None, :]
        Sigma = (1 - step)[:, None, None] * (Sigma + step[:, None, None] * outer)
        self.theta = Mixture(N_k / N_k.sum(), mu, Sigma)

        # The same loss of digits can build up slowly, or strike a variance instead of a count.
        size = self._size()
        self._largest_size = np.maximum(self._largest_size, size)
        if (size < 1e-4 * self._largest_size).any():
            self.refresh()

    def _size(self) -> Array:
        """Each component's share, then its share times each variance: (K, 1 + D)."""
        pi, _, Sigma = self.theta
        return np.column_stack([pi, pi[:, None] * Sigma.diagonal(axis1=1, axis2=2)])

    def _responsibilities(self, offset: Array) -> Array:
        """gamma (K,) for the point whose offsets from the means are (K, D)."""
        try:
            L = np.linalg.cholesky(self.theta.Sigma)
        except np.linalg.LinAlgError:
            raise Collapse("a component has a singular covariance; restart") from None
        Delta2 = np.sum(np.linalg.solve(L, offset[:, :, None]) ** 2, axis=(1, 2))
        half_log_det = np.log(L.diagonal(axis1=1, axis2=2)).sum(axis=1)
        with np.errstate(divide="ignore"):  # an unused component has ln 0 = -inf
            return np.asarray(softmax(np.log(self.theta.pi) - half_log_det - Delta2 / 2))  # (9.23)


def incremental_em(
    X: ArrayLike,
    start: Mixture,
    rng: np.random.Generator,
    *,
    tolerance: float = 1e-9,
    max_sweeps: int = 1000,
) -> Fit:
    """Sweep until the bound per point changes by less than `tolerance`.

    The first sweep is an iteration of ordinary EM; the rest visit the points in one fixed random
    order. The Fit records the log likelihood after each sweep. Unlike the bound, it may fall.
    """
    if not tolerance >= 0 or max_sweeps < 1:
        raise ValueError("tolerance must not be negative, and max_sweeps at least 1")
    state = IncrementalEM(X, start)
    order = rng.permutation(len(state.X)).tolist()
    path, converged = [start, state.theta], False
    bound = lower_bound(X, state.gamma, state.theta)
    while not converged and len(path) <= max_sweeps:
        for m in order:
            state.visit(m)
        state.refresh()
        path.append(state.theta)
        previous, bound = bound, lower_bound(X, state.gamma, state.theta)
        converged = abs(bound - previous) < tolerance * len(order)
    return Fit(path, np.array([log_likelihood(X, theta) for theta in path]), converged)
