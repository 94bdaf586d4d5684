"""Entropy, relative entropy and mutual information, in nats. Divide by ln 2 for bits.

A discrete distribution is an array of probabilities that sum to one. In a joint
distribution, `joint[i, j]` is p(x = i, y = j): rows belong to x and columns to y.
"""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import entr, gammaln, xlogy

from prml.arrays import Array, checked, finite, require_positive


def entropy(p: ArrayLike) -> float:
    """H of a distribution of any shape, so a joint table gives H[x, y]."""
    return float(entr(_distribution("p", p)).sum())  # (1.98); entr(0) is 0


def cross_entropy(p: ArrayLike, q: ArrayLike) -> float:
    """The mean of -ln q under p, for p and q of one shape."""
    p = _distribution("p", p)
    q = _distribution("q", checked("q", q, *p.shape))
    return float(np.sum(-xlogy(p, q)))


def kl_divergence(p: ArrayLike, q: ArrayLike) -> float:
    """KL(p || q), for p and q of one shape. Infinite if q rules out a state that p allows."""
    p = _distribution("p", p)
    q = _distribution("q", checked("q", q, *p.shape))
    # xlogy(0, q) is 0 even at q = 0. The ratio p / q is never formed: it could overflow.
    terms = xlogy(p, p) - xlogy(p, q)  # (1.113)
    return max(0.0, float(terms.sum()))  # rounding can leave -1e-17


def conditional_entropy(joint: ArrayLike) -> float:
    """H[y | x] from joint (M_x, M_y). Pass the transpose for H[x | y]."""
    joint = _distribution("joint", checked("joint", joint, None, None))
    p_x = joint.sum(axis=1)
    possible = p_x > 0  # p(y | x) is undefined in the other rows
    p_y_given_x = joint[possible] / p_x[possible, None]
    return float(p_x[possible] @ entr(p_y_given_x).sum(axis=1))  # (1.111)


def mutual_information(joint: ArrayLike) -> float:
    """I[x, y] from joint (M_x, M_y)."""
    joint = _distribution("joint", checked("joint", joint, None, None))
    p_x, p_y = joint.sum(axis=1, keepdims=True), joint.sum(axis=0, keepdims=True)
    # Separate logarithms, since p(x) p(y) can underflow where p(x, y) does not.
    terms = xlogy(joint, joint) - xlogy(joint, p_x) - xlogy(joint, p_y)  # (1.120)
    return max(0.0, float(terms.sum()))


def log_multiplicity(counts: ArrayLike) -> float:
    """ln W: the log of the number of sequences in which state i occurs counts[i] times."""
    n = checked("counts", counts, None)
    if (n < 0).any() or (n != np.round(n)).any():
        raise ValueError("counts must be whole numbers, none negative")
    return float(gammaln(n.sum() + 1) - gammaln(n + 1).sum())  # ln of (1.94)


def gaussian_entropy(sigma2: float) -> float:
    """The differential entropy of a univariate Gaussian with variance sigma2."""
    require_positive(sigma2=sigma2)
    return float(1 + np.log(2 * np.pi) + np.log(sigma2)) / 2  # (1.110)


def _distribution(name: str, value: ArrayLike) -> Array:
    """`value` as probabilities. Counts and densities are refused, not silently normalised."""
    p = finite(name, value)
    if (p < 0).any():
        raise ValueError(f"{name} contains a negative probability")
    total = float(p.sum())
    if abs(total - 1) > 1e-6:
        raise ValueError(f"{name} must sum to 1, not {total}")
    return p / total
