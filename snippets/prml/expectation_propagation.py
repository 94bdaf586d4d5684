"""Expectation propagation, with a spherical Gaussian or a fully factorised discrete q."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from prml.arrays import Array, checked, finite, require_positive


class Moments(NamedTuple):
    """A function's log integral, mean (D,), and variance averaged over the D coordinates."""

    log_Z: float
    m: Array
    v: float


@dataclass(frozen=True)
class Factor:
    """exp(c + h^T theta - tau ||theta||^2 / 2), with h (D,). tau may be zero or negative.

    This is (10.213) with tau = 1 / v_n and h = m_n / v_n, which stay finite when v_n does not.
    """

    c: float
    h: Array
    tau: float

    def __mul__(self, other: "Factor") -> "Factor":
        return Factor(self.c + other.c, self.h + other.h, self.tau + other.tau)

    def __truediv__(self, other: "Factor") -> "Factor":
        return Factor(self.c - other.c, self.h - other.h, self.tau - other.tau)

    def log(self, theta: ArrayLike) -> Array:
        """The logarithm at each row of theta: (G, D) -> (G,)."""
        theta = checked("theta", theta, None, len(self.h))
        values: Array = self.c + theta @ self.h - self.tau * (theta**2).sum(axis=1) / 2
        return values

    def moments(self) -> Moments:
        if not self.tau > 0:
            raise ValueError(f"a factor with precision {self.tau} cannot be normalised")
        m, v = self.h / self.tau, 1 / self.tau
        return Moments(float(self.c + (self.h @ m + len(m) * np.log(2 * np.pi * v)) / 2), m, v)


# Takes the mean (D,) and variance of a normalised cavity; gives the moments of cavity * f_j.
Tilt = Callable[[Array, float], Moments]


class Fit(NamedTuple):
    """q with the estimate of ln p(D), at the end and after each sweep; and the N factors.

    `skipped` counts updates left out because the cavity could not be normalised. A sweep that
    skips one is never counted as converged.
    """

    q: Moments
    history: list[Moments]
    factors: list[Factor]
    converged: bool
    skipped: int


def gaussian(m: ArrayLike, v: float, log_Z: float = 0.0) -> Factor:
    """Z N(theta | m, v I), with m (D,)."""
    m = checked("m", m, None)
    require_positive(v=v)
    c = checked("log_Z", log_Z) - (m @ m / v + len(m) * np.log(2 * np.pi * v)) / 2
    return Factor(float(c), m / v, 1 / v)


def refine(q: Factor, old: Factor, tilt: Tilt, step: float = 1.0) -> Factor | None:
    """The factor that replaces `old` in q, or None if the cavity cannot be normalised."""
    if not 0 < step <= 1:
        raise ValueError(f"step must lie in (0, 1], not {step}")
    cavity = q / old  # (10.205)
    if cavity.tau <= 0:
        return None
    _, m, v = cavity.moments()
    log_Z, m_new, v_new = tilt(m, v)  # (10.206), and the moments to match
    require_positive(v_new=v_new)
    # Damping moves the natural parameters only part of the way; step = 1 is plain EP.
    tau = step / v_new + (1 - step) * q.tau
    h = step * checked("m_new", m_new, len(m)) / v_new + (1 - step) * q.h
    return gaussian(h / tau, 1 / tau, log_Z) / gaussian(m, v)  # (10.207)


def propagate(
    prior: Factor, tilts: Sequence[Tilt], *, sweeps: int = 100, step: float = 1.0, tol: float = 1e-8
) -> Fit:
    """EP from factors equal to 1, in the order given. One undamped sweep is ADF."""
    _require_stopping_rule(sweeps, tol)
    now = prior.moments()
    q = prior  # left unnormalised, so that its integral is (10.208)
    factors = [Factor(0.0, np.zeros_like(prior.h), 0.0)] * len(tilts)
    history, skipped = [], 0
    for _ in range(sweeps):
        change = 0.0
        for j, tilt in enumerate(tilts):
            new = refine(q, factors[j], tilt, step)
            if new is None:
                skipped, change = skipped + 1, np.inf
                continue
            q, factors[j] = q / factors[j] * new, new
            before, now = now, q.moments()
            moved = np.abs(now.m - before.m).max() / np.sqrt(now.v)
            change = max(change, moved, abs(now.v / before.v - 1))
        history.append(now)
        if change <= tol * step:
            return Fit(now, history, factors, True, skipped)
    return Fit(now, history, factors, False, skipped)


class GraphFit(NamedTuple):
    """q(theta_k) for each variable k, and whether the messages had stopped changing."""

    marginals: list[Array]
    converged: bool


def messages(log_f: Array, log_cavity: Sequence[Array]) -> list[Array]:
    """ln of a factor's message to each of its variables, which are the axes of its table."""
    axes = range(log_f.ndim)
    along = [np.expand_dims(log_cavity[m], [k for k in axes if k != m]) for m in axes]
    result = []
    for target in axes:
        others = tuple(m for m in axes if m != target)
        terms = log_f + sum(along[m] for m in others)
        result.append(_normalised(np.logaddexp.reduce(terms, axis=others)))  # (10.240)
    return result


def propagate_on_graph(
    factors: Sequence[tuple[Sequence[int], ArrayLike]], *, sweeps: int = 1000, tol: float = 1e-10
) -> GraphFit:
    """Fully factorised EP, from uniform messages. Exact on a tree, once it has converged.

    Each factor is its variables, numbered from 0, and a table with one axis for each.
    """
    _require_stopping_rule(sweeps, tol)
    log_tables, sizes = _checked_graph(factors)
    # inbox[k][j] is ln of the message from factor j to variable k.
    inbox: list[dict[int, Array]] = [{} for _ in sizes]

    def product(k: int, without: int | None = None) -> Array:
        # Multiplying the others, rather than dividing q, is safe where a message is zero.
        return sum((mu for j, mu in inbox[k].items() if j != without), np.zeros(sizes[k]))

    for _ in range(sweeps):
        converged = True
        for j, (variables, _table) in enumerate(factors):
            cavity = [product(k, without=j) for k in variables]  # (10.238)
            for k, new in zip(variables, messages(log_tables[j], cavity), strict=True):
                # Compare logarithms: a tiny entry matters when another message opposes it.
                old = inbox[k].get(j)
                converged &= old is not None and np.allclose(new, old, rtol=tol, atol=tol)
                inbox[k][j] = new
        if converged:
            break
    return GraphFit([np.exp(_normalised(product(k))) for k in range(len(sizes))], converged)


def _normalised(log_values: Array) -> Array:
    total = float(np.logaddexp.reduce(log_values))
    if total == -np.inf:
        raise ValueError("the factors contradict one another: every state has probability zero")
    return log_values - total


def _require_stopping_rule(sweeps: int, tol: float) -> None:
    if not isinstance(sweeps, int | np.integer) or sweeps < 1:
        raise ValueError(f"sweeps must be a positive integer, not {sweeps}")
    if not 0 <= tol < np.inf:
        raise ValueError(f"tol must be finite and not negative, not {tol}")


def _checked_graph(
    factors: Sequence[tuple[Sequence[int], ArrayLike]],
) -> tuple[list[Array], list[int]]:
    """The log of each table, and the number of states of each variable."""
    log_tables: list[Array] = []
    sizes: dict[int, int] = {}
    for j, (variables, values) in enumerate(factors):
        f = finite(f"factor {j}", values)
        if not 0 < f.ndim == len(variables) == len(set(variables)):
            raise ValueError(f"factor {j} needs distinct variables, one for each axis of its table")
        if (f < 0).any() or not f.any():
            raise ValueError(f"factor {j} must be non-negative and not all zero")
        for k, size in zip(variables, f.shape, strict=True):
            if sizes.setdefault(k, size) != size:
                raise ValueError(f"variable {k} has {sizes[k]} states, but {size} in factor {j}")
        with np.errstate(divide="ignore"):
            log_tables.append(np.log(f))
    if not sizes or set(sizes) != set(range(len(sizes))):
        raise ValueError("the variables must be numbered 0, 1, 2, ... with none left out")
    return log_tables, [sizes[k] for k in range(len(sizes))]
